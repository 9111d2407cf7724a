#include "formats/file_error.h"
#include "reference/pages.h"
#include "render/pictures.h"
#include "wording/labels.h"

namespace bw::reference {
namespace {

Object sampleOf(Kind kind, BrickType type = BrickType::Normal)
{
    const bool round = kind == Kind::Bumper || kind == Kind::Portal || kind == Kind::Pickup;
    Object sample;
    sample.kind = kind;
    sample.type = type;
    sample.shape = round ? Shape::circle(20) : Shape::box({40, kind == Kind::Crate ? 40.0 : 20.0});
    return sample;
}

QString catalogueRow(const QDir& manual, const QImage& picture, std::string_view group, std::string_view key,
                     const QStringList& cells)
{
    const QString file = "images/" + toQString(group) + u'-' + toQString(key) + ".png";
    if (!picture.save(manual.filePath(file)))
        throw FileError(manual.filePath(file), "The picture could not be written.");
    return "| ![picture](" + file + ") | `" + toQString(key) + "` | " + cells.join(" | ") + " |\n";
}

} // namespace

QString cataloguePage(const QDir& manual)
{
    QString page = "# Catalogue\n\nEvery kind takes every shape, and can spin or travel a path. "
                   "[Playing](playing.md) has the details of the rules.\n\n"
                   "## Bricks\n\nAny brick can take several hits, which shows as a number and as cracks, and "
                   "can hold a power-up.\n\n| | `type` | Name | |\n|---|---|---|---|\n";
    for (const BrickTypeInfo& row : brickTypes)
        page += catalogueRow(manual, renderObject(sampleOf(Kind::Brick, row.id), 56), "brick", row.key,
                             {label(row.id).name, label(row.id).help});
    page += "\n## Colliders\n\n| | `kind` | Name | |\n|---|---|---|---|\n";
    for (const KindInfo& row : kinds) {
        if (row.id != Kind::Brick)
            page += catalogueRow(manual, renderObject(sampleOf(row.id), 56), "kind", row.key,
                                 {label(row.id).name, label(row.id).help});
    }
    page += "\n## Power-ups\n\nGood ones are round and green, and bad ones square and red.\n\n| | `drop` | "
            "Name | | Seconds | In LBreakout |\n|---|---|---|---|---|---|\n";
    for (const PowerUpInfo& row : realPowerUps) {
        page += catalogueRow(manual, renderPowerUp(row.id, 40), "drop", row.key,
                             {label(row.id).name, label(row.id).help,
                              row.seconds > 0 ? QString::number(row.seconds) : QString(),
                              row.lbreakout != 0 ? QStringLiteral("`%1`").arg(row.lbreakout) : QString()});
    }
    return page;
}

} // namespace bw::reference
