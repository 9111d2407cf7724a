#pragma once

#include "document/document.h"
#include "panels/pack_checker.h"

#include <QWidget>

class QListView;
class QToolBar;

namespace bw {

class BarChart;

/// The pack's levels, with thumbnails, difficulties and the curve that those make.
class LevelList : public QWidget {
    Q_OBJECT

public:
    explicit LevelList(Document& document, QWidget* parent = nullptr);

    /// As buttons under the list, and as its context menu.
    void setLevelActions(const QList<QAction*>& actions);
    void rename();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showCurve();

    Document& m_document;
    PackChecker m_checker{m_document};
    QListView* m_view;
    BarChart* m_curve;
    QToolBar* m_buttons;
};

} // namespace bw
