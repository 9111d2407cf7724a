#include "controller/workspace.h"

namespace bw {

Workspace::Workspace() : m_current(m_packs.emplace_back(std::make_unique<PackController>(m_tasks)).get()) {}

int Workspace::indexOf(const PackController& pack) const
{
    const auto found = std::ranges::find(m_packs, &pack, &std::unique_ptr<PackController>::get);
    Q_ASSERT(found != m_packs.end());
    return static_cast<int>(found - m_packs.begin());
}

PackController* Workspace::find(const QString& path) const
{
    const auto found = std::ranges::find_if(m_packs, [&](const auto& pack) {
        return !path.isEmpty() && isSameFile(pack->storage().origin().path, path);
    });
    return found == m_packs.end() ? nullptr : found->get();
}

PackController& Workspace::add()
{
    PackController& pack = *m_packs.emplace_back(std::make_unique<PackController>(m_tasks));
    emit added(pack);
    setCurrent(pack);
    return pack;
}

PackController& Workspace::makeRoom()
{
    return m_current->isUntouched() ? *m_current : add();
}

void Workspace::setCurrent(PackController& pack)
{
    if (&pack == m_current)
        return;
    emit currentAboutToChange();
    m_current->setShown(false);
    m_current = &pack;
    pack.setShown(true);
    emit currentChanged(pack);
}

void Workspace::cycle(int steps)
{
    const auto count = static_cast<int>(m_packs.size());
    setCurrent(*m_packs[((indexOf(*m_current) + steps) % count + count) % count]);
}

void Workspace::move(int from, int to)
{
    Q_ASSERT(std::min(from, to) >= 0 && std::max(from, to) < std::ssize(m_packs));
    std::unique_ptr<PackController> moved = std::move(m_packs[from]);
    m_packs.erase(m_packs.begin() + from);
    m_packs.insert(m_packs.begin() + to, std::move(moved));
}

void Workspace::remove(PackController& pack)
{
    Q_ASSERT(m_packs.size() > 1 && !m_tasks.isRunning());
    const int index = indexOf(pack);
    if (&pack == m_current)
        cycle(index + 1 < std::ssize(m_packs) ? 1 : -1);
    const std::unique_ptr<PackController> gone = std::move(m_packs[index]);
    m_packs.erase(m_packs.begin() + index);
    emit removed(*gone);
}

} // namespace bw
