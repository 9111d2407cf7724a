#pragma once

#include "controller/findings.h"
#include "document/editable_level.h"

#include <QImage>
#include <QPainter>

namespace bw {

/// Lays what checking and playing have shown over the level. What is out of date fades.
class AnalysisOverlay {
public:
    /// Prepares the picture of the heat map. Call it whenever the findings change.
    void setHeatMap(HeatMapKind kind, const Findings& findings);
    HeatMapKind heatMapKind() const { return m_kind; }
    /// Marks the place of the problem that is chosen.
    void setSpot(std::optional<Vec2> spot) { m_spot = spot; }

    void paint(QPainter& painter, const EditableLevel& level, const Findings& findings) const;
    /// Paints the heat map's caption and its colours in the view's top-left corner.
    void paintLegend(QPainter& painter, const EditableLevel& level) const;

private:
    void setHeat(const HeatMap& map);

    HeatMapKind m_kind = HeatMapKind::None;
    std::optional<std::uint64_t> m_heatRevision; ///< It is empty while no heat map is shown.
    QImage m_heat;
    double m_heatCellSize = 1;
    std::vector<std::pair<Object, double>> m_hotObjects; ///< Each has a share from 0 to 1.
    std::optional<Vec2> m_spot;
};

} // namespace bw
