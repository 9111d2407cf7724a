#pragma once

#include "document/document.h"
#include "level/fields.h"

#include <QTabWidget>

class QLabel;

namespace bw {

class FieldForm;

/// The values of the selected objects, the level and the pack.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

signals:
    void pathRequested();

private:
    void addPage(QWidget* page, const QString& title);
    void refresh();
    void showObjects();
    void enterObjectField(FieldId id, const FieldValue& value, bool continuing);
    void enterRule(FieldId id, const FieldValue& value, bool continuing);

    Document& m_document;
    QLabel* m_count;
    FieldForm* m_objects;
    FieldForm* m_rules;
    FieldForm* m_header;
    QTimer m_refreshSoon;
    bool m_hadSelection = false;
    Properties m_sharedProperties; ///< Those that all the selected objects have alike.
};

} // namespace bw
