#pragma once

#include <QFrame>

#include <functional>
#include <vector>

class QLineEdit;
class QTreeWidget;

namespace bw {

/// Holds one thing that can be found by typing.
struct SearchEntry {
    QString name;
    QString place; ///< This says where it is from, such as its menu.
    std::function<void()> run;
    QString key = {};
    QString words = {}; ///< These find it too, but are not shown.
    bool isEnabled = true;
    bool isManual = false; ///< It comes after all else that matches, and shows only once something is typed.
};

/// Floats over the top of a window, and narrows a list with each letter. It deletes itself when it is done.
class SearchOverlay : public QFrame {
    Q_OBJECT

public:
    SearchOverlay(std::vector<SearchEntry> entries, QWidget& window);

signals:
    /// This comes before the chosen entry is run.
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void step(int rows);
    void runCurrent();
    void dismiss();
    void place();

    std::vector<SearchEntry> m_entries;
    std::vector<const SearchEntry*> m_shown; ///< There is one for each row.
    QLineEdit* m_line;
    QTreeWidget* m_list;
};

} // namespace bw
