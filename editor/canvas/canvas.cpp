#include "canvas/canvas.h"

#include "canvas/annotations.h"
#include "canvas/logic_marks.h"
#include "document/arrange.h"
#include "document/grouping.h"
#include "render/material.h"
#include "wording/labels.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QToolTip>

namespace bw {
namespace {

std::optional<Vec2> arrowOf(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return Vec2{-1, 0};
    case Qt::Key_Right:
        return Vec2{1, 0};
    case Qt::Key_Up:
        return Vec2{0, -1};
    case Qt::Key_Down:
        return Vec2{0, 1};
    default:
        return std::nullopt;
    }
}

/// On Wayland, Qt calls every mouse a touchpad. A wheel turns by whole notches, with no pixels and no phases.
bool isFromTouchpad(const QWheelEvent& event)
{
    if (event.deviceType() != QInputDevice::DeviceType::TouchPad)
        return false;
    if (event.phase() != Qt::NoScrollPhase || !event.pixelDelta().isNull())
        return true;
    const bool isWholeNotches =
        event.angleDelta().x() == 0 && event.angleDelta().y() % QWheelEvent::DefaultDeltasPerStep == 0;
    return !isWholeNotches && !QGuiApplication::platformName().startsWith("wayland");
}

} // namespace

Canvas::Canvas(PackController& controller, const ToolSettings& toolSettings, QWidget* parent)
    : ZoomView(parent), m_levelItem(new LevelItem), m_ghost(new GhostItem)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_levelItem);
    scene()->addItem(new OverlayItem([this](QPainter& painter) {
        m_overlay.paint(painter, level(), m_controller->analysis().findings());
    }));
    scene()->addItem(new OverlayItem([this, &toolSettings](QPainter& painter) {
        paintAnnotations(painter, level(), toolSettings.options().symmetry);
        paintGroups(painter, level());
        if (previewTime() == 0) // They would stay behind as the groups move.
            paintTriggers(painter, level());
    }));
    scene()->addItem(m_ghost);
    scene()->addItem(new OverlayItem([this](QPainter& painter) { m_overlay.paintLegend(painter, level()); }));
    scene()->addItem(new OverlayItem([this](QPainter& painter) { paintTool(painter); }));

    setAccessibleName(tr("Level canvas"));
    setFrameShape(NoFrame);
    setViewportUpdateMode(FullViewportUpdate);

    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(false); // Dropped files are the window's.
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    connect(&m_edgeScrolling, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    connect(&toolSettings, &ToolSettings::changed, this, [this] {
        if (m_pointerInside)
            moveTo(m_pointer.point, m_pointer.modifiers);
        viewport()->update();
    });
    setController(controller);
}

void Canvas::setController(PackController& controller)
{
    if (m_controller)
        cancel();
    m_controller.reset(controller);
    m_levelItem->setDocument(controller.document());
    m_ghost->setObjects({});
    connect(&controller, &PackController::changed, this, &Canvas::follow);
    connect(&controller, &PackController::findingsChanged, this,
            [this] { setHeatMap(m_overlay.heatMapKind()); });
    // A chain of clicks has changed nothing yet, so it goes on until the level is left.
    connect(&controller, &PackController::gestureAboutToBeCancelled, this, [this] {
        if (m_pointer.button != Qt::NoButton || m_controller->gesture())
            cancel();
    });
    showLevel();
}

void Canvas::follow(const DocumentChange& change)
{
    if (m_pointer.button == Qt::NoButton)
        emit toolUsed();
    if (change.has(DocumentChange::CurrentLevel))
        return showLevel();
    m_levelItem->invalidate(change.damage);
    m_selectionChanged = m_selectionChanged || change.has(DocumentChange::Selection);
    if (!change.editsLevel())
        return;
    if (previewTime() > 0) // What moves is not painted where it lies.
        m_levelItem->invalidate({{}, true});
    m_overlay.setSpot({});
    if (std::exchange(m_fieldSize, field().size()) != field().size())
        fit();
}

void Canvas::setTool(Tool* tool)
{
    cancel();
    m_tool = tool;
    m_ghost->setObjects({});
    if (m_pointerInside)
        moveTo(m_pointer.point, {});
    viewport()->update();
    emit toolUsed();
}

void Canvas::setPreviewTime(double seconds)
{
    if (seconds == previewTime())
        return;
    m_levelItem->setTime(seconds);
    emit previewTimeChanged();
}

void Canvas::setHeatMap(HeatMapKind kind)
{
    m_overlay.setHeatMap(kind, m_controller->analysis().findings());
    viewport()->update();
}

void Canvas::showProblem(const Rect& area, std::optional<Vec2> spot)
{
    m_overlay.setSpot(spot);
    reveal(area);
    viewport()->update();
}

std::optional<Vec2> Canvas::pointer() const
{
    return m_pointerInside ? std::optional(m_pointer.point) : std::nullopt;
}

void Canvas::showLevel()
{
    cancel();
    setPreviewTime(0);
    m_overlay.setSpot({});
    setHeatMap(m_overlay.heatMapKind());
    m_levelItem->invalidate({{}, true});
    m_fieldSize = field().size();
    fit();
}

void Canvas::moveTo(Vec2 point, Qt::KeyboardModifiers modifiers)
{
    m_pointer.point = point;
    m_pointer.modifiers = modifiers;
    m_pointerInside = true;
    if (m_tool && m_pointer.button != Qt::NoButton) {
        m_tool->drag(m_pointer);
        emit toolUsed();
    } else if (m_tool) {
        m_tool->hover(m_pointer);
        viewport()->setCursor(m_spaceHeld ? Qt::OpenHandCursor : m_tool->cursor(m_pointer));
    }
    viewport()->update();
    emit pointerMoved();
}

void Canvas::press(Qt::MouseButton button)
{
    m_ghost->setObjects({});
    setPreviewTime(0);
    m_pointer.button = button;
    m_selectionChanged = false;
    if (m_tool)
        m_tool->press(m_pointer);
    viewport()->update();
    emit toolUsed();
}

void Canvas::release()
{
    const Pointer last = m_pointer;
    m_pointer.button = Qt::NoButton;
    if (!m_tool || last.button == Qt::NoButton)
        return;
    const bool selects = m_tool->selects();
    m_tool->release(last);
    viewport()->update();
    emit toolUsed();
    if (selects && m_selectionChanged && !level().selection().empty())
        emit picked();
    if (selects && last.button == Qt::RightButton)
        emit menuRequested(viewport()->mapToGlobal(fromLevel(last.point).toPoint()));
}

bool Canvas::cancel()
{
    m_pointer.button = Qt::NoButton;
    viewport()->update();
    return m_tool && m_tool->cancel();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_byKeyboard = false;
    if (event->button() == Qt::MiddleButton || m_spaceHeld) {
        m_panFrom = event->position();
        m_panButton = event->button();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (m_pointer.button != Qt::NoButton) {
        cancel(); // The other button was pressed during a drag.
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        m_pointer = {toLevel(event->position()), Qt::NoButton, event->modifiers()};
        press(event->button());
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_tool ||
        !m_tool->doubleClick({toLevel(event->position()), event->button(), event->modifiers()}))
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_byKeyboard = false;
    if (m_panFrom) {
        const QPoint whole = (event->position() - *m_panFrom).toPoint();
        panBy(whole);
        *m_panFrom += whole;
    } else {
        moveTo(toLevel(event->position()), event->modifiers());
        if (m_pointer.button != Qt::NoButton && !m_edgeScrolling.isActive())
            m_edgeScrolling.start(30);
    }
}

/// While a drag is held outside the view, pans towards it as long as more of the field lies that way.
void Canvas::scrollAtEdge()
{
    const Vec2 beyond = shownArea().nearest(m_pointer.point) - m_pointer.point;
    const Vec2 before = shownArea().min - field().min + Vec2{20, 20} * pixel();
    const Vec2 after = shownArea().max - field().max - Vec2{20, 20} * pixel();
    const auto along = [this](double wanted, double low, double high) {
        return std::clamp(std::clamp(wanted / 2, -30 * pixel(), 30 * pixel()), std::min(low, 0.0),
                          std::max(high, 0.0));
    };
    const QPoint pixels =
        toQt(Vec2{along(beyond.x, after.x, before.x), along(beyond.y, after.y, before.y)} * zoom()).toPoint();
    if (m_pointer.button == Qt::NoButton || pixels.isNull() || isFitting())
        return m_edgeScrolling.stop();
    const QPointF held = fromLevel(m_pointer.point);
    panBy(pixels);
    moveTo(toLevel(held), m_pointer.modifiers);
}

void Canvas::describeAt(const QHelpEvent& event)
{
    const ObjectIds under = level().idsAt(toLevel(event.pos()), 0);
    QStringList lines;
    if (!under.empty() && m_tool && m_tool->selects()) {
        const Object& object = level().object(under.front());
        const auto add = [&](const Label& text) { lines.append("<b>" + text.name + "</b>: " + text.help); };
        if (object.kind != Kind::Brick)
            add(label(object.kind));
        else if (object.type != BrickType::Normal)
            add(label(object.type));
        if (object.drop != PowerUp::None)
            add(label(object.drop));
    }
    QToolTip::showText(event.globalPos(), lines.join("<br>"), viewport(),
                       QRect(event.pos() - QPoint(4, 4), QSize(9, 9)));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_panFrom && event->button() == m_panButton) {
        m_panFrom.reset();
        viewport()->setCursor(m_tool ? m_tool->cursor(m_pointer) : QCursor());
    } else if (event->button() == m_pointer.button) {
        if (const Vec2 point = toLevel(event->position()); point != m_pointer.point)
            moveTo(point, event->modifiers());
        release();
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    // A wheel zooms. Two fingers on a touchpad pan, and zoom with Ctrl.
    if (isFromTouchpad(*event) && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
    else
        zoomAbout(zoom() * std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    moveTo(toLevel(event->position()), event->modifiers() & ~Qt::ControlModifier);
}

void Canvas::steerCursor(Vec2 cells, Qt::KeyboardModifiers modifiers)
{
    const LevelSettings& settings = level().settings();
    if (!std::exchange(m_byKeyboard, true)) {
        const Vec2 from = m_pointerInside ? m_pointer.point : Symmetry::centreOf(settings);
        m_pointer.point =
            settings.cellCentre(std::floor(from.x / settings.grid.x), std::floor(from.y / settings.grid.y));
    }
    if (modifiers.testFlag(Qt::ShiftModifier) && m_pointer.button == Qt::NoButton) {
        m_pointer.modifiers = {};
        press(Qt::LeftButton);
    }
    const Vec2 point =
        m_pointer.point + scaled(cells, settings.grid) * (modifiers.testFlag(Qt::ControlModifier) ? 0.5 : 1);
    moveTo(settings.field().contains(point) ? point : m_pointer.point, {});
    reveal(Rect::around(m_pointer.point, settings.grid * 0.5));
}

/// Gives up the first of these that there is: the gesture, the preview, the selection, the entered group.
bool Canvas::stepBack()
{
    if (cancel())
        return true;
    if (previewTime() > 0) {
        setPreviewTime(0);
        return true;
    }
    if (level().selection().empty())
        return grouping::leave(m_controller->document());
    m_controller->document().select({});
    return true;
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const auto arrow = arrowOf(event->key());
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        event->setAccepted(stepBack()); // Otherwise the window may have a use for it.
    } else if (m_tool && m_tool->key(*event)) {
        viewport()->update();
    } else if (arrow && m_tool && m_tool->selects() && !level().selection().empty() &&
               !event->modifiers().testFlag(Qt::AltModifier) && m_pointer.button == Qt::NoButton) {
        arrange::nudge(m_controller->document(), event->modifiers().testFlag(Qt::ShiftModifier)
                                                     ? scaled(*arrow, level().settings().grid)
                                                     : *arrow);
    } else if (arrow) {
        steerCursor(*arrow, event->modifiers());
    } else if (enter && m_byKeyboard) {
        m_pointer.modifiers = event->modifiers() & Qt::ShiftModifier;
        if (m_pointer.button == Qt::NoButton)
            press(Qt::LeftButton);
        release();
    } else if (event->key() == Qt::Key_Menu) {
        emit menuRequested(viewport()->mapToGlobal(viewport()->rect().center()));
    } else if (enter && m_tool) {
        m_tool->doubleClick(m_pointer);
        viewport()->update();
    } else if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        viewport()->setCursor(Qt::OpenHandCursor);
    } else {
        event->ignore();
    }
    emit toolUsed();
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        viewport()->setCursor(m_tool ? m_tool->cursor(m_pointer) : QCursor());
    } else if (event->key() == Qt::Key_Shift && m_byKeyboard) {
        release();
    }
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    m_spaceHeld = false;
    m_panFrom.reset();
    if (m_pointer.button != Qt::NoButton)
        release(); // Its release will go elsewhere; what was drawn so far stays.
    ZoomView::focusOutEvent(event);
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_tool && m_tool->takesUndo() &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo)) {
        event->accept();
        return true;
    }
    return ZoomView::event(event);
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        describeAt(*static_cast<QHelpEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::Leave && !m_byKeyboard) {
        m_pointerInside = false;
        m_ghost->setObjects({});
        emit pointerMoved();
    }
    return ZoomView::viewportEvent(event);
}

void Canvas::paintTool(QPainter& painter) const
{
    if (m_tool && previewTime() == 0)
        m_tool->paint(painter);
    if (!m_byKeyboard || !hasFocus())
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(screenPen(painter, white, 2));
    painter.drawRect(toQt(Rect::around(m_pointer.point, level().settings().grid * 0.5)));
}

} // namespace bw
