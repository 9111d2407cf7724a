#include "support/editor_fixture.h"

#include "wording/language.h"

#include <QAction>

namespace bw::test {

Editor::Editor(std::vector<Object> objects)
{
    useHome(m_home.path());
    useLanguage(QLocale());
    m_window = std::make_unique<MainWindow>();
    document().reset({{}, {levelOf(std::move(objects), Floor::Open)}});
    m_window->showNormal();
    m_window->resize(1280, 720);
    activate();
}

/// There is no window manager to do it after a dialog.
void Editor::activate()
{
    QCoreApplication::processEvents();
    if (m_window->isActiveWindow() || !m_window->isVisible())
        return;
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not become active");
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    activate();
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    activate();
}

void Editor::mouse(QEvent::Type type, Qt::MouseButton button)
{
    QWidget* viewport = m_window->canvas().viewport();
    const QPointF place = m_window->canvas().fromLevel(m_point);
    QMouseEvent event(type, place, viewport->mapToGlobal(place), button, m_held, m_modifiers);
    QApplication::sendEvent(viewport, &event);
    QCoreApplication::processEvents();
}

void Editor::press(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    m_window->canvas().setFocus();
    moveTo(point, modifiers);
    m_held = button;
    mouse(QEvent::MouseButtonPress, button);
}

void Editor::moveTo(Vec2 point, Qt::KeyboardModifiers modifiers)
{
    m_point = point;
    m_modifiers = modifiers;
    mouse(QEvent::MouseMove, Qt::NoButton);
}

void Editor::release()
{
    mouse(QEvent::MouseButtonRelease, std::exchange(m_held, Qt::NoButton));
}

void Editor::click(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    press(point, modifiers, button);
    release();
}

void Editor::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    press(from, modifiers, button);
    moveTo(to, modifiers);
    release();
}

void Editor::run(const char* action)
{
    find<QAction>(action).trigger();
    activate();
}

void Editor::type(QWidget& field, const QString& text)
{
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    QTest::qWait(1);
}

QColor Editor::colorAt(Vec2 point)
{
    return m_window->canvas().viewport()->grab().toImage().pixelColor(
        m_window->canvas().fromLevel(point).toPoint());
}

} // namespace bw::test
