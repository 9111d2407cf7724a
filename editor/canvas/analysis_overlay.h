#pragma once

#include "document/editable_level.h"

#include <QImage>
#include <QPainter>

namespace bw {

/// What playing has shown, laid over the level.
struct AnalysisOverlay {
    QImage heat;
    double heatCellSize = 1;
    std::vector<std::pair<Object, double>> hotObjects; ///< Each with a share from 0 to 1.
    QString heatCaption;
    std::vector<std::pair<Object, QRgb>>
        troubled; ///< What the check objects to, each with its outline's colour.
    std::uint64_t troubleRevision = 0;
    std::vector<QPolygonF> trails;
    std::vector<Vec2> losses;
    std::optional<Vec2> spot;       ///< Of the problem that is chosen.
    std::uint64_t heatRevision = 0; ///< Of the level, when it was played; after an edit these fade.
    std::uint64_t trailRevision = 0;

    /// Plays the replay again for its balls' ways and losses.
    void setTrails(const Replay& replay);
    void paint(QPainter& painter, const EditableLevel& level) const;
    /// In the view's top-left corner: the heat map's caption and its colours.
    void paintLegend(QPainter& painter, const EditableLevel& level) const;
};

} // namespace bw
