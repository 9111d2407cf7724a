#pragma once

#include "controller/controller_pointer.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace bw {

/// Lists the testers' notes on the whole pack, and leads to their replays and heat maps.
class TestersPanel : public QWidget {
    Q_OBJECT

public:
    explicit TestersPanel(QWidget* parent = nullptr);

    void setController(PackController& controller);

signals:
    void addRequested();
    void watchRequested(const bw::Replay& replay, bw::Step step, const QString& note);
    void heatMapRequested(bw::HeatMapKind kind);

private:
    struct Entry {
        std::weak_ptr<EditableLevel> level;
        TesterResult::PinnedNote pinned;
    };

    void refresh();
    void listNotes();
    void watch(int row);

    ControllerPointer m_controller{this};
    QLabel* m_summary;
    QListWidget* m_notes;
    QPushButton* m_forget;
    QPushButton* m_losses;
    QPushButton* m_trails;
    std::vector<Entry> m_entries;
};

} // namespace bw
