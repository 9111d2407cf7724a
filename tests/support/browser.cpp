#include "support/browser.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>
#include <QUrl>

namespace bw::test {

Browser::Browser()
{
    // The protocol runs over the descriptors 3 and 4. No name resolves, so the browser itself stays off the
    // network.
    m_process.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)", "sh",
                           "--headless", "--no-sandbox", "--remote-debugging-pipe", "--no-first-run",
                           "--disable-background-networking", "--mute-audio", "--disable-dev-shm-usage",
                           "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND",
                           "--user-data-dir=" + m_home.filePath("profile")});
    const QJsonValue target = send("Target.createTarget", {{"url", "about:blank"}}, {})["targetId"];
    m_session =
        send("Target.attachToTarget", {{"targetId", target}, {"flatten", true}}, {})["sessionId"].toString();
    send("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", downloads()}}, {});
    for (const char* domain : {"Page", "Runtime", "Log", "Network"})
        call(domain + QStringLiteral(".enable"));
    call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    setScreen({900, 700});
}

Browser::~Browser()
{
    m_process.closeWriteChannel(); // The browser ends when its pipe does.
    m_process.waitForFinished();
}

QJsonObject Browser::send(const QString& method, const QJsonObject& parameters, const QString& session)
{
    QJsonObject command{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!session.isEmpty())
        command["sessionId"] = session;
    m_process.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        const qsizetype end = m_received.indexOf('\0');
        if (end < 0) {
            if (!m_process.waitForReadyRead(120'000))
                qFatal("Chromium did not answer %s", qPrintable(method));
            m_received += m_process.readAllStandardOutput();
            continue;
        }
        const QJsonObject message = QJsonDocument::fromJson(m_received.left(end)).object();
        m_received.remove(0, end + 1);
        note(message);
        if (message["id"] == m_lastId)
            return message["result"].toObject();
    }
}

void Browser::note(const QJsonObject& event)
{
    const QString method = event["method"].toString();
    const QJsonValue parameters = event["params"];
    const QString url = parameters["request"]["url"].toString();
    if (method == u"Network.requestWillBeSent" && !url.startsWith("blob:") && !url.startsWith("data:"))
        requests.append(url);
    const bool isTrouble = method == u"Log.entryAdded" &&
                           QStringList{"warning", "error"}.contains(parameters["entry"]["level"].toString());
    if (isTrouble || method == u"Runtime.exceptionThrown" || method == u"Runtime.consoleAPICalled" ||
        event.contains(u"error"))
        errors.append(QJsonDocument(event).toJson(QJsonDocument::Compact));
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    return send(method, parameters, m_session);
}

QJsonValue Browser::evaluate(const QString& script)
{
    const QJsonObject answer =
        call("Runtime.evaluate", {{"expression", script}, {"awaitPromise", true}, {"returnByValue", true}});
    if (answer.contains(u"exceptionDetails"))
        errors.append(answer["result"]["description"].toString());
    return answer["result"]["value"];
}

bool Browser::waitFor(const QString& condition, int milliseconds)
{
    for (const QDeadlineTimer deadline(milliseconds); !deadline.hasExpired(); QThread::msleep(5)) {
        if (evaluate("Boolean(" + condition + ')').toBool())
            return true;
    }
    return false;
}

void Browser::inject(const QString& script)
{
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
}

void Browser::setScreen(QSize size, double pixelRatio, bool isPhone)
{
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", pixelRatio},
                                                {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}});
}

bool Browser::open(const QString& path)
{
    evaluate("window.isOld = true");
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)}});
    return waitFor("!window.isOld && document.querySelector('h1')");
}

void Browser::key(const QString& code)
{
    for (const char* type : {"keyDown", "keyUp"}) {
        QJsonObject event{{"type", type}, {"code", code}, {"key", code}};
        if (code == u"Enter") { // Only a key with its text presses a button.
            event["windowsVirtualKeyCode"] = 13;
            event["text"] = "\r";
        }
        call("Input.dispatchKeyEvent", event);
    }
}

void Browser::mouse(const QString& type, QPointF place)
{
    const bool isMove = type == u"mouseMoved";
    call("Input.dispatchMouseEvent", {{"type", type},
                                      {"x", place.x()},
                                      {"y", place.y()},
                                      {"button", isMove ? "none" : "left"},
                                      {"clickCount", 1}});
}

void Browser::touch(const QString& type, QPointF place)
{
    const QJsonArray points =
        type == u"touchEnd" ? QJsonArray() : QJsonArray{QJsonObject{{"x", place.x()}, {"y", place.y()}}};
    call("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", points}});
}

QPointF Browser::middleOf(const QString& id)
{
    const QJsonValue middle =
        evaluate("{ const it = document.getElementById('" + id + R"('); it.scrollIntoView({block: 'nearest'});
        const box = it.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] })");
    return {middle[0].toDouble(), middle[1].toDouble()};
}

void Browser::click(const QString& id)
{
    if (!waitFor("document.getElementById('" + id + "')"))
        return errors.append("There is no " + id);
    const QPointF middle = middleOf(id);
    mouse("mousePressed", middle);
    mouse("mouseReleased", middle);
}

QImage Browser::screenshot()
{
    evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    return QImage::fromData(
        QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
}

} // namespace bw::test
