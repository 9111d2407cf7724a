#include "canvas/analysis_overlay.h"

#include "canvas/items.h"
#include "canvas/outline.h"
#include "render/heat.h"
#include "render/qt_types.h"

#include <QCoreApplication>
#include <QPainter>

namespace bw {
namespace {

void paintProblems(QPainter& painter, const EditableLevel& level, const std::vector<Problem>& problems)
{
    constexpr std::size_t mostMarks = 300;
    for (const Problem& problem : problems) {
        // Many good levels need a power-up by design.
        if (problem.severity == Severity::Note || problem.code == ProblemCode::NeedsPowerUp)
            continue;
        const QPen pen =
            screenPen(painter, problem.severity == Severity::Error ? 0xffffffff : 0xffffc850, 2, Qt::DotLine);
        for (const std::size_t index :
             std::span(problem.objects).first(std::min(problem.objects.size(), mostMarks)))
            painter.strokePath(outlineOf(level.object(level.ids()[index]).figure()), pen);
    }
}

void paintTrails(QPainter& painter, const Trails& trails)
{
    const double pixel = 1 / painter.worldTransform().m11();
    const double density = painter.device()->devicePixelRatio();
    painter.setPen(screenPen(painter, withAlpha(selectionColor, density > 1 ? 150 : 90), 1 / density));
    for (const QPolygonF& way : trails.ways)
        painter.drawPolyline(way);
    painter.setPen(screenPen(painter, 0xffff5a5a, 2.5));
    for (const Vec2 loss : trails.losses) {
        for (const Vec2 arm : {Vec2{6, 6} * pixel, Vec2{6, -6} * pixel})
            painter.drawLine(toQt(loss - arm), toQt(loss + arm));
    }
}

} // namespace

void AnalysisOverlay::setHeatMap(HeatMapKind kind, const Findings& findings)
{
    constexpr std::size_t mostHotObjects = 5000;
    m_kind = kind;
    m_heat = {};
    m_hotObjects.clear();
    m_heatRevision.reset();
    if (isOfTesters(kind) && findings.testerMaps) {
        m_heatRevision = findings.testerMaps->revision;
        const BallMaps& maps = findings.testerMaps->maps;
        return setHeat(kind == HeatMapKind::TesterTraffic ? maps.traffic : maps.losses);
    }
    if (!findings.botRun || kind == HeatMapKind::None || isOfTesters(kind))
        return;
    m_heatRevision = findings.botRun->revision;
    const Playtest& test = findings.botRun->playtest;
    if (kind != HeatMapKind::LastBricks)
        return setHeat(kind == HeatMapKind::Traffic ? test.maps.traffic : test.maps.losses);
    const auto most = std::max_element(test.lastStanding.begin(), test.lastStanding.end());
    for (std::size_t i = 0; i < test.lastStanding.size() && m_hotObjects.size() < mostHotObjects; ++i) {
        if (test.lastStanding[i] > 0)
            m_hotObjects.emplace_back(findings.botRun->level->objects[i],
                                      static_cast<double>(test.lastStanding[i]) / *most);
    }
}

void AnalysisOverlay::setHeat(const HeatMap& map)
{
    m_heat = heatPicture(map.counts, map.columns);
    m_heatCellSize = map.cellSize;
}

void AnalysisOverlay::paint(QPainter& painter, const EditableLevel& level, const Findings& findings) const
{
    constexpr double faded = 0.3;
    const LevelSettings& settings = level.settings();
    if (findings.check && findings.check->revision == level.revision())
        paintProblems(painter, level, findings.check->problems);
    const bool fresh = m_heatRevision == level.revision();
    painter.setOpacity(fresh ? 1 : faded);
    if (!m_heat.isNull())
        paintHeat(painter, m_heat, m_heatCellSize, settings.field());
    // Stale ones would be taken for bricks that are still there.
    if (!m_hotObjects.empty() && fresh) {
        painter.fillRect(toQt(settings.field()), QColor::fromRgba(withAlpha(night, 170)));
        for (const auto& [object, share] : m_hotObjects)
            painter.fillPath(outlineOf(object.figure()), QColor::fromRgba(heatColor(0.2 + 0.8 * share)));
    }
    if (findings.testRun) {
        painter.setOpacity(findings.testRun->revision == level.revision() ? 1 : faded);
        paintTrails(painter, findings.testRun->trails);
    }
    painter.setOpacity(1);
    if (m_spot) {
        painter.setPen(screenPen(painter, 0xffffee58, 2));
        painter.setBrush(QColor(255, 238, 88, 70));
        painter.drawEllipse(toQt(*m_spot), settings.ballRadius, settings.ballRadius);
    }
}

void AnalysisOverlay::paintLegend(QPainter& painter, const EditableLevel& level) const
{
    if (!m_heatRevision)
        return;
    const QString before =
        (m_heatRevision == level.revision()
             ? nameOf(m_kind)
             : QCoreApplication::translate("AnalysisOverlay", "%1 (out of date)").arg(nameOf(m_kind))) +
        "     " + QCoreApplication::translate("AnalysisOverlay", "rarely");
    const QString after = QCoreApplication::translate("AnalysisOverlay", "often");
    painter.resetTransform();
    const QFontMetrics font = painter.fontMetrics();
    const QRect text(12, 8, font.horizontalAdvance(before), font.height());
    const QRect scale(text.right() + 6, text.top() + 3, 80, text.height() - 6);
    const QRect end(scale.right() + 6, text.top(), font.horizontalAdvance(after), text.height());
    painter.setPen(QColor(0x3a447e));
    painter.setBrush(QColor(night));
    painter.drawRoundedRect((text | end).adjusted(-8, -4, 8, 4), 5, 5);
    painter.setPen(Qt::white);
    painter.drawText(text, Qt::TextDontClip, before);
    painter.drawText(end, Qt::TextDontClip, after);
    for (int x = 0; x < scale.width(); ++x)
        painter.fillRect(scale.left() + x, scale.top(), 1, scale.height(),
                         QColor::fromRgba(heatColor(static_cast<double>(x) / scale.width())));
}

} // namespace bw
