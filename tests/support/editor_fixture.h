#pragma once

#include "app/main_window.h"
#include "support/checks.h"
#include "support/dialogs.h"
#include "support/levels.h"

#include <QTemporaryDir>

namespace bw::test {

/// The real window, worked with mouse and key events. Places are in the level's pixels.
class Editor {
public:
    explicit Editor(std::vector<Object> objects = {});

    MainWindow& window() { return *m_window; }
    Document& document() { return m_window->document(); }
    const EditableLevel& level() { return document().level(); }
    const std::vector<Object>& objects() { return level().snapshot()->objects; }
    AnalysisService& analysis() { return m_window->pack().analysis(); }
    const Findings& findings() { return analysis().findings(); }
    int undoSteps() { return document().undoStack().index(); }
    QString path(const QString& name) const { return m_home.filePath(name); }
    template <class Widget>
    Widget& find(const char* name, const char* dock = nullptr)
    {
        auto* found = (dock ? m_window->findChild<QWidget*>(dock) : m_window.get())->findChild<Widget*>(name);
        if (!found)
            qFatal("No widget %s", name);
        return *found;
    }

    /// To whatever has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void press(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void release();
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// A menu command, by its object name.
    void run(const char* action);
    void type(QWidget& field, const QString& text);
    QColor colorAt(Vec2 point);

    Dialogs dialogs;

private:
    void mouse(QEvent::Type type, Qt::MouseButton button);
    void activate();

    QTemporaryDir m_home;
    std::unique_ptr<MainWindow> m_window;
    Vec2 m_point;
    Qt::MouseButton m_held = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace bw::test
