#pragma once

#include <functional>

namespace bw {

/// Returns how many threads share `count` pieces of work. With `jobs` at 0, there is one for each core.
[[nodiscard]] int threadsFor(int count, int jobs);

/// Calls work(index, thread) once for each index below `count`, on threadsFor() threads that are numbered
/// from 0. It returns when all are done, and passes on what any of them throws.
void forEachInParallel(int count, int jobs, const std::function<void(int index, int thread)>& work);

} // namespace bw
