#pragma once

#include <QApplication>

#include <functional>

namespace bw {

/// Keeps the program running when an event handler throws.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;
};

/// Runs a command. If it throws, open gestures are taken back, recovery copies are written, and a message
/// says so.
void runGuarded(const std::function<void()>& command);

} // namespace bw
