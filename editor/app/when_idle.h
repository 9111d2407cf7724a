#pragma once

#include <functional>

class QObject;

namespace bw {

/// Calls `act` from the event loop once no dialog is open, no task is running, and `isReady` agrees. Nothing
/// is called after `context` has been deleted.
void whenIdle(QObject& context, const std::function<void()>& act, const std::function<bool()>& isReady = {});

} // namespace bw
