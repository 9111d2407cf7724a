#include "canvas/time_slider.h"

#include "game/tracks.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace bw {
namespace {

constexpr double ticksPerSecond = 100;
constexpr double longestPreview = 600; // Seconds.

/// Returns the seconds of the longest tour or turn, which is 0 if nothing moves.
double longestPeriod(const EditableLevel& level)
{
    constexpr std::size_t mostMovers = 2000; // More would slow every edit, and seldom change the answer.
    double longest = 0;
    for (const Group& group : level.logic().groups) {
        if (group.moves())
            longest = std::max(longest, Track({}, 0, group).period());
    }
    std::size_t seen = 0;
    for (const ObjectId id : level.annotated()) {
        if (++seen > mostMovers)
            break;
        if (level.object(id).isMover())
            longest = std::max(longest, trackOf(level.object(id)).period());
    }
    return std::min(longest, longestPreview);
}

} // namespace

TimeSlider::TimeSlider(Canvas& canvas)
    : m_canvas(canvas), m_run(new QToolButton), m_slider(new QSlider(Qt::Horizontal)), m_time(new QLabel)
{
    m_run->setText(tr("Preview motion"));
    m_run->setToolTip(tr("Lets all that can move run, as if every trigger had started it."));
    m_run->setCheckable(true);
    m_run->setAutoRaise(true);
    m_run->setFocusPolicy(Qt::NoFocus);
    m_slider->setObjectName("previewTime");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setMinimumWidth(60);
    m_slider->setSingleStep(10);
    m_slider->setPageStep(100);
    m_time->setFixedWidth(fontMetrics().horizontalAdvance("000.0 s"));
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(m_run);
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);

    connect(m_run, &QToolButton::clicked, this, &TimeSlider::toggle);
    connect(m_slider, &QSlider::valueChanged, this, [this](int ticks) {
        stop();
        m_canvas.setPreviewTime(ticks / ticksPerSecond);
    });
    connect(&canvas, &Canvas::previewTimeChanged, this, &TimeSlider::showTime);
    connect(&m_frames, &QTimer::timeout, this, &TimeSlider::advance);
    setController(canvas.controller());
}

void TimeSlider::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.editsLevel() || change.has(DocumentChange::CurrentLevel))
            updateRange();
    });
    updateRange();
    showTime();
}

void TimeSlider::updateRange()
{
    const auto ticks = static_cast<int>(std::ceil(longestPeriod(m_controller->level()) * ticksPerSecond));
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(ticks);
    setEnabled(ticks > 0);
    if (ticks == 0)
        m_canvas.setPreviewTime(0);
}

void TimeSlider::showTime()
{
    if (m_canvas.previewTime() == 0)
        stop();
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(static_cast<int>(std::lround(m_canvas.previewTime() * ticksPerSecond)));
    m_time->setText(QLocale().toString(m_canvas.previewTime(), 'f', 1) + u' ' + unitOf(PropertyId::Delay));
}

void TimeSlider::toggle()
{
    if (m_frames.isActive() || !isEnabled()) {
        stop();
        m_canvas.setPreviewTime(0);
        return;
    }
    m_run->setChecked(true);
    m_sinceFrame.start();
    m_frames.start(16);
}

void TimeSlider::advance()
{
    const double next = m_canvas.previewTime() + static_cast<double>(m_sinceFrame.restart()) / 1000;
    const double length = m_slider->maximum() / ticksPerSecond;
    m_canvas.setPreviewTime(std::max(std::fmod(next, length), 1 / ticksPerSecond));
}

void TimeSlider::stop()
{
    m_frames.stop();
    m_run->setChecked(false);
}

void TimeSlider::hideEvent(QHideEvent* /*event*/)
{
    stop();
}

void TimeSlider::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::EnabledChange && !isEnabled())
        stop();
    QWidget::changeEvent(event);
}

} // namespace bw
