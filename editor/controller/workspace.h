#pragma once

#include "controller/pack_controller.h"

namespace bw {

/// Holds the packs that are open in one window, in the order of their tabs. There is always at least one.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    TaskRunner& tasks() { return m_tasks; }
    const std::vector<std::unique_ptr<PackController>>& packs() const { return m_packs; }
    PackController& current() const { return *m_current; }
    int indexOf(const PackController& pack) const;
    /// Gives the pack that came from this file, or null.
    PackController* find(const QString& path) const;

    /// Adds a new pack at the end, and makes it the current one.
    PackController& add();
    /// Gives the current pack if it is untouched, and else adds one.
    PackController& makeRoom();
    void setCurrent(PackController& pack);
    /// Goes this many tabs to the right, and round at the ends.
    void cycle(int steps);
    void move(int from, int to);
    /// Destroys the pack without a question. It must not be the only one.
    void remove(PackController& pack);

signals:
    void added(bw::PackController& pack);
    /// This comes while the pack still lives, and after the views have left it.
    void removed(bw::PackController& pack);
    void currentAboutToChange();
    void currentChanged(bw::PackController& pack);

private:
    TaskRunner m_tasks;
    std::vector<std::unique_ptr<PackController>> m_packs;
    PackController* m_current;
};

} // namespace bw
