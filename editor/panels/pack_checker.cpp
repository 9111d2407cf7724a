#include "panels/pack_checker.h"

namespace bw {
namespace {

constexpr std::size_t batchLevels = 40;
// Closing the window waits for the level in hand, so a large one is checked only when it is shown.
constexpr std::size_t largestLevel = 2000; // Objects.

struct Job {
    std::weak_ptr<EditableLevel> level;
    std::shared_ptr<const Level> snapshot;
    std::uint64_t revision;
    std::vector<Problem> problems = {};
};

} // namespace

PackChecker::PackChecker(Document& document) : m_document(document)
{
    connect(&document, &Document::settled, this, &PackChecker::checkNext);
}

PackChecker::~PackChecker()
{
    m_closing = true;
    m_worker.waitForDone();
}

void PackChecker::checkNext()
{
    if (m_checking)
        return;
    std::vector<Job> jobs;
    for (const auto& level : m_document.levels()) {
        if (jobs.size() == batchLevels)
            break;
        if (level.get() != &m_document.level() && level->findings.checkedRevision != level->revision() &&
            level->count() <= largestLevel)
            jobs.push_back({level, level->snapshot(), level->revision()});
    }
    if (jobs.empty())
        return;
    m_checking = true;
    m_worker.start([this, jobs]() mutable {
        for (Job& job : jobs) {
            if (m_closing)
                return;
            try {
                job.problems = findLayoutProblems(job.snapshot);
            } catch (const std::exception&) {
                // Its mark can be done without; the unsaved work cannot.
            }
        }
        QMetaObject::invokeMethod(this, [this, jobs] {
            bool changed = false;
            for (const Job& job : jobs) {
                if (const auto level = job.level.lock())
                    changed = level->noteChecked(job.revision, job.problems) || changed;
            }
            if (changed)
                emit m_document.findingsChanged();
            m_checking = false;
            checkNext();
        });
    });
}

} // namespace bw
