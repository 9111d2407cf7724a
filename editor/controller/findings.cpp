#include "controller/findings.h"

#include <QCoreApplication>

namespace bw {

QString nameOf(HeatMapKind kind)
{
    switch (kind) {
    case HeatMapKind::Traffic:
        return QCoreApplication::translate("Findings", "Heat map: ball traffic");
    case HeatMapKind::Losses:
        return QCoreApplication::translate("Findings", "Heat map: balls lost");
    case HeatMapKind::LastBricks:
        return QCoreApplication::translate("Findings", "Heat map: last bricks");
    case HeatMapKind::TesterTraffic:
        return QCoreApplication::translate("Findings", "Heat map: testers' ball traffic");
    case HeatMapKind::TesterLosses:
        return QCoreApplication::translate("Findings", "Heat map: testers' lost balls");
    case HeatMapKind::None:
        break;
    }
    return QCoreApplication::translate("Findings", "No heat map");
}

} // namespace bw
