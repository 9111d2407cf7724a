#pragma once

#include "game/replay.h"

#include <QSlider>
#include <QTimer>

namespace bw {

/// This is a replay's slider, with a mark wherever a trigger acted or a life was lost. A click goes to its
/// place, and not a page towards it.
class Timeline : public QSlider {
    Q_OBJECT

public:
    struct Mark {
        Step step;
        std::optional<std::size_t> trigger; ///< There is none for a lost life.
    };

    Timeline();

    /// The marks are found by playing the game, in slices between which the window stays alive.
    void setReplay(const Replay& replay);
    const std::vector<Mark>& marks() const { return m_marks; }
    bool isComplete() const { return !m_game; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    void search();
    int xOf(Step step) const;
    /// Returns the marks within a few pixels.
    std::vector<Mark> marksAt(int x) const;
    QString textOf(const Mark& mark) const;

    Replay m_replay;
    std::optional<Game> m_game; ///< It is as far as the search has come, and is dropped at the end.
    std::shared_ptr<const GroupTree> m_groups;
    QTimer m_searching;
    std::vector<Mark> m_marks;
};

} // namespace bw
