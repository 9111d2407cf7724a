#include "screens/screen_page.h"

#include "render/qt_types.h"
#include "render/scenery.h"
#include "screens/style_sheet.h"

#include <QKeyEvent>
#include <QLayout>
#include <QPainter>

namespace bw {

ScreenPage::ScreenPage(QWidget* parent) : QWidget(parent) {}

void ScreenPage::setBackdrop(const std::optional<Backdrop>& backdrop)
{
    if (backdrop != m_backdrop)
        m_picture = {};
    m_backdrop = backdrop;
    setAttribute(Qt::WA_OpaquePaintEvent, backdrop.has_value());
    update();
}

double ScreenPage::scaleFor(QSize size)
{
    // A new style sheet takes a while, so the scale changes in steps.
    constexpr double step = 0.05;
    const double fitting =
        std::min(1.0 * size.width() / designSize.width(), 1.0 * size.height() / designSize.height());
    return std::max(std::floor(fitting / step + 0.01) * step, 0.6);
}

void ScreenPage::resizeEvent(QResizeEvent* /*event*/)
{
    const double wanted = scaleFor(size());
    if (wanted != m_scale || styleSheet().isEmpty()) {
        m_scale = wanted;
        for (QLayout* each : findChildren<QLayout*>()) {
            const Spacing& design =
                m_designSpacings.try_emplace(each, Spacing{each->contentsMargins(), each->spacing()})
                    .first->second;
            each->setContentsMargins(design.margins * m_scale);
            each->setSpacing(scaledLength(design.between));
        }
        layout()->setSizeConstraint(QLayout::SetNoConstraint); // A large page must be able to shrink again.
        setStyleSheet(playerStyleSheet(m_scale));
    }
    fitToSize();
}

void ScreenPage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_backdrop)
        return painter.fillRect(rect(), QColor::fromRgba(withAlpha(night, 120)));
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
        LevelPainter scene = painterOn(m_picture);
        const Rect all = fromQt(QRectF(m_picture.rect()));
        if (m_backdrop->picture)
            paintCover(scene, m_backdrop->picture, all, 0.9); // The texts stand on the left.
        else
            paintScenery(scene, m_backdrop->theme, all);
        scene.fill(withAlpha(night, m_backdrop->shade));
    }
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.drawImage(0, 0, m_picture);
}

/// Arrow keys that no widget had a use for lead on to the next widget, so that a gamepad reaches them all.
void ScreenPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        focusNextPrevChild(event->key() == Qt::Key_Down);
    else
        QWidget::keyPressEvent(event);
}

} // namespace bw
