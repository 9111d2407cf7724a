#include "app/application.h"

#include "app/main_window.h"
#include "app/messages.h"
#include "wording/messages.h"

namespace bw {
namespace {

struct Failure {
    Q_DECLARE_TR_FUNCTIONS(Failure)
};

constexpr const char* messageName = "failure";

void secureWorkAndTell(const QString& cause)
{
    // A handler that fails again and again, such as one that paints, must not pile up messages.
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto isMessage = [](const QWidget* window) { return window->objectName() == messageName; };
    const bool isTelling = std::any_of(windows.begin(), windows.end(), isMessage);
    bool anyUnsaved = false;
    for (MainWindow* window : MainWindow::all()) {
        for (const auto& pack : window->workspace().packs()) {
            pack->cancelGesture();
            pack->recovery().writeNow();
            anyUnsaved = anyUnsaved || pack->document().isModified();
        }
    }
    if (isTelling)
        return;
    QString text = Failure::tr("That could not be done.") + u'\n' + cause;
    if (anyUnsaved)
        text += "\n\n" + Failure::tr("Your work is still here. It would be wise to save it now.");
    auto* message = new Message(nullptr, QMessageBox::Warning, text);
    message->setObjectName(messageName);
    message->setAttribute(Qt::WA_DeleteOnClose);
    message->setAttribute(Qt::WA_QuitOnClose, false);
    message->setModal(true);
    message->show();
}

/// Call inside a catch block. The rest waits for the event loop, since the failure may have come in a paint
/// event.
void reportCurrentException()
{
    QString cause;
    try {
        throw;
    } catch (const std::exception& error) {
        cause = describe(error);
    } catch (...) {
        cause = Failure::tr("The cause is not known.");
    }
    const auto report = [cause] {
        try {
            secureWorkAndTell(cause);
        } catch (const std::exception& error) { // Reporting this one too could go on for ever.
            qWarning("%s", error.what());
        }
    };
    QMetaObject::invokeMethod(qApp, report, Qt::QueuedConnection);
}

} // namespace

bool Application::notify(QObject* receiver, QEvent* event)
{
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        reportCurrentException();
        return true;
    }
}

void runGuarded(const std::function<void()>& command)
{
    try {
        command();
    } catch (...) {
        reportCurrentException();
    }
}

} // namespace bw
