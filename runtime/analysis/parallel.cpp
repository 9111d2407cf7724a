#include "analysis/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace bw {

int threadsFor(int count, int jobs)
{
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    return std::clamp(jobs > 0 ? jobs : cores, 1, std::max(count, 1));
}

void forEachInParallel(int count, int jobs, const std::function<void(int index, int thread)>& work)
{
    std::atomic<int> next = 0;
    const auto share = [&](int thread) {
        for (int index = next++; index < count; index = next++)
            work(index, thread);
    };
    std::vector<std::future<void>> helpers;
    // Where the system has no more threads, a helper's share waits for get().
    for (int thread = 1; thread < threadsFor(count, jobs); ++thread)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, share, thread));
    share(0);
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace bw
