#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QTimer>

#include <deque>

namespace bw::test {

/// Answers modal dialogs, in order, as they open. One that was not expected fails the test.
class Dialogs : public QObject {
public:
    Dialogs()
    {
        connect(&m_timer, &QTimer::timeout, this, &Dialogs::look);
        m_timer.start(2);
    }

    void expect(std::function<void(QDialog&)> answer) { m_answers.push_back(std::move(answer)); }
    /// A message box: clicks the button with this text.
    void click(const QString& button)
    {
        expect([this, button](QDialog& dialog) {
            auto* box = qobject_cast<QMessageBox*>(&dialog);
            QVERIFY(box);
            lastText = box->text();
            for (QAbstractButton* each : box->buttons()) {
                if (each->text().remove(u'&').contains(button) ||
                    (button == u"Discard" && box->standardButton(each) == QMessageBox::Discard))
                    return each->click();
            }
            QFAIL(qPrintable("No button " + button + " for: " + lastText));
        });
    }
    /// A file dialog: types the path.
    void choose(const QString& path)
    {
        expect([this, path](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            QVERIFY(name);
            lastText = name->text();
            name->setText(path);
            QMetaObject::invokeMethod(&dialog, "accept");
        });
    }
    bool allAnswered() const { return m_answers.empty(); }

    QString lastText;

private:
    void look()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (m_answers.empty()) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            QTest::qFail(qPrintable("Unexpected dialog: " + (box ? box->text() : dialog->windowTitle())),
                         __FILE__, __LINE__);
        } else {
            const auto answer = std::move(m_answers.front());
            m_answers.pop_front();
            answer(*dialog);
        }
        if (dialog->isVisible())
            dialog->reject();
    }

    QTimer m_timer;
    std::deque<std::function<void(QDialog&)>> m_answers;
};

/// Gives the test its own empty settings and data.
inline void useHome(const QString& folder)
{
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder + "/data"));
    qputenv("XDG_CACHE_HOME", QFile::encodeName(folder + "/cache"));
    QCoreApplication::setOrganizationName("BrickwrightTest");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder + "/config");
}

} // namespace bw::test
