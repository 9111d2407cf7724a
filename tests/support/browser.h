#pragma once

#include <QImage>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace bw::test {

/// Drives a headless Chromium through its debugging pipe. Each call waits for the browser's answer.
class Browser {
public:
    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Sends a command of the DevTools protocol to the page, and returns its result.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// Runs JavaScript in the page, and waits for a promise that it gives.
    QJsonValue evaluate(const QString& script);
    /// Returns whether the script became true in time.
    bool waitFor(const QString& condition, int milliseconds = 30'000);

    /// The script runs in every page that is opened from now on, before the page's own.
    void inject(const QString& script);
    void setScreen(QSize size, double pixelRatio = 1, bool isPhone = false);
    /// Opens a file, and waits for its first menu.
    bool open(const QString& path);

    /// `code` names the key's place, such as "Space" or "KeyP".
    void key(const QString& code);
    void mouse(const QString& type, QPointF place);
    void touch(const QString& type, QPointF place);
    /// Scrolls to the element with this id, and returns its middle.
    QPointF middleOf(const QString& id);
    void click(const QString& id);
    QImage screenshot();

    QString downloads() const { return m_home.filePath("downloads"); }
    /// Lists exceptions, and all that was logged as a warning or an error.
    QStringList errors;
    /// Lists what the page has asked for, apart from its own blobs and data.
    QStringList requests;

private:
    QJsonObject send(const QString& method, const QJsonObject& parameters, const QString& session);
    void note(const QJsonObject& event);

    QTemporaryDir m_home;
    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    int m_lastId = 0;
};

} // namespace bw::test
