#include "campaign/playable_pack.h"

#include "formats/pack_file.h"
#include "wording/pack_text.h"

#include <QFileInfo>

namespace bw {

PlayablePack PlayablePack::from(Pack pack, const QString& path)
{
    const QFileInfo file(path);
    const QString title = titleForPlayer(pack.header);
    PlayablePack result{file.canonicalFilePath(), title.isEmpty() ? file.completeBaseName() : title, {}};
    for (Level& level : pack.levels)
        result.levels.push_back(std::make_shared<const Level>(std::move(level)));
    result.header = std::move(pack.header);
    return result;
}

PlayablePack PlayablePack::load(const QString& path)
{
    return from(loadPack(path).pack, path);
}

bool PlayablePack::isFile() const
{
    const QFileInfo file(key);
    return file.isNativePath() && file.isAbsolute();
}

QStringList shippedPackPaths()
{
    return {":/levels/first-steps.bricks", ":/levels/arcade.bricks", ":/levels/clockwork.bricks"};
}

std::vector<PlayablePack> shippedPacks()
{
    std::vector<PlayablePack> packs;
    for (const QString& path : shippedPackPaths())
        packs.push_back(PlayablePack::load(path));
    return packs;
}

} // namespace bw
