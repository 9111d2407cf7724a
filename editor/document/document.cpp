#include "document/document.h"

#include "document/edit.h"
#include "document/prefab_sync.h"
#include "formats/bricks.h"
#include "level/asset_uses.h"
#include "level/limits.h"
#include "media/texture.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

#include <numeric>

namespace bw {
namespace {

EditableLevels editableLevelsOf(std::vector<Level> levels)
{
    EditableLevels editable;
    for (Level& level : levels)
        editable.push_back(std::make_shared<EditableLevel>(std::make_shared<const Level>(std::move(level))));
    return editable;
}

} // namespace

/// Exchanges the pack's header, its list of levels, or both.
class Document::PackStep : public UndoStep {
public:
    /// No levels stand for the same ones.
    PackStep(Document& document, std::optional<PackHeader> header, EditableLevels levels, std::size_t current)
        : m_document(document), m_header(std::move(header)), m_levels(std::move(levels)),
          m_before(document.m_current), m_after(current)
    {
        // A level that is deleted lives on in this step.
        const std::set kept(m_levels.begin(), m_levels.end());
        for (const auto& level : document.m_levels)
            m_deletedObjects += kept.empty() || kept.contains(level) ? 0 : level->count();
    }

    void undo() override { exchange(m_before); }
    void redo() override { exchange(m_after); }
    std::size_t bytes() const override
    {
        return m_levels.size() * sizeof(EditableLevels::value_type) + m_deletedObjects * 2 * sizeof(Slot);
    }

private:
    void exchange(std::size_t current)
    {
        m_document.prepareChange();
        if (m_header)
            m_document.swapHeader(*m_header);
        if (m_levels.empty())
            m_document.publish();
        else
            m_document.swapLevels(m_levels, current);
    }

    Document& m_document;
    std::optional<PackHeader> m_header;
    EditableLevels m_levels;
    std::size_t m_before;
    std::size_t m_after;
    std::size_t m_deletedObjects = 0;
};

EditablePack::EditablePack(Pack pack, std::size_t level)
    : header(std::move(pack.header)), current(std::min(level, pack.levels.size() - 1))
{
    Q_ASSERT(!pack.levels.empty());
    for (Level& each : pack.levels)
        adoptAssets(header.assets, each);
    // The canvas then need not wait for the first level's pictures.
    exchangeAssets(pack.levels[current], [last = Asset()](const Asset& asset) mutable {
        if (!asset.isSameInstance(last) && asset.medium() == Medium::Picture)
            std::ignore = textureOf(asset);
        return last = asset;
    });
    levels = editableLevelsOf(std::move(pack.levels));
    levels[current]->open();
    preparePrefabs(header, levels);
}

Level blankLevel()
{
    Level level;
    level.settings.speedRamp = 1;
    return level;
}

Level blankLevelLike(LevelSettings settings)
{
    const LevelSettings plain;
    std::tie(settings.name, settings.hint, settings.goal, settings.timeLimit, settings.properties) =
        std::tie(plain.name, plain.hint, plain.goal, plain.timeLimit, plain.properties);
    settings.par = plain.par;
    return {std::move(settings), {}};
}

std::string packBytes(const PackHeader& header, const LevelSnapshots& levels, bricks::AssetForm form)
{
    std::vector<const Level*> pointers;
    pointers.reserve(levels.size());
    for (const auto& level : levels)
        pointers.push_back(level.get());
    return writeBricks(header, pointers, {}, form);
}

Pack packOf(const PackHeader& header, const LevelSnapshots& levels)
{
    Pack pack{header, {}};
    for (const auto& level : levels)
        pack.levels.push_back(*level);
    return pack;
}

Document::Document(QObject* parent) : QObject(parent)
{
    reset(Pack{{}, {blankLevel()}});
}

void Document::reset(EditablePack pack)
{
    prepareChange();
    swapHeader(pack.header);
    swapLevels(pack.levels, pack.current);
    m_history.clear();
}

std::optional<std::size_t> Document::indexOf(const EditableLevel* level) const
{
    const auto found = std::ranges::find(m_levels, level, &std::shared_ptr<EditableLevel>::get);
    return found == m_levels.end() ? std::nullopt : std::optional<std::size_t>(found - m_levels.begin());
}

LevelSnapshots Document::snapshots() const
{
    LevelSnapshots result;
    result.reserve(m_levels.size());
    for (const auto& each : m_levels)
        result.push_back(each->snapshot());
    return result;
}

LevelSnapshots Document::committedSnapshots() const
{
    LevelSnapshots result;
    result.reserve(m_levels.size());
    for (const auto& each : m_levels) {
        const bool isBeingEdited = m_openEdit && &m_openEdit->level() == each.get();
        result.push_back(isBeingEdited ? m_openEdit->levelBefore() : each->snapshot());
    }
    return result;
}

bool Document::acceptsSize(const PackHeader& header, const EditableLevels& levels)
{
    if (header.assets.all().size() > limits::assets) {
        emit refused(tr("A pack holds at most %L1 assets.").arg(limits::assets));
        return false;
    }
    if (!m_sizeOfHeader)
        m_sizeOfHeader = bricks::writtenSize(m_header);
    const std::size_t sizeOfHeader = &header == &m_header ? *m_sizeOfHeader : bricks::writtenSize(header);
    const auto fits = [&](std::size_t (EditableLevel::*sizeOf)() const) {
        std::size_t size = sizeOfHeader;
        for (std::size_t i = 0; i < levels.size() && size <= limits::fileBytes; ++i)
            size += (*levels[i].*sizeOf)();
        return size <= limits::fileBytes;
    };
    if (fits(&EditableLevel::mostWrittenSize) || fits(&EditableLevel::writtenSize))
        return true;
    emit refused(
        tr("That would make the pack too large to save. The limit is %1 MB.").arg(limits::fileBytes >> 20));
    return false;
}

Pack Document::pack() const
{
    return packOf(m_header, snapshots());
}

std::string Document::bytes() const
{
    return packBytes(m_header, snapshots());
}

void Document::setCurrent(std::size_t index)
{
    if (index == m_current || index >= m_levels.size())
        return;
    prepareChange();
    show(index);
}

void Document::selectLevels(LevelIndices indices)
{
    indices.push_back(m_current);
    std::sort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    Q_ASSERT(indices.back() < m_levels.size());
    if (indices == m_selectedLevels)
        return;
    m_selectedLevels = std::move(indices);
    emit changed({DocumentChange::LevelSelection});
}

void Document::show(std::size_t index, DocumentChange::Kinds alsoChanged)
{
    Q_ASSERT(index < m_levels.size() && !m_openEdit);
    m_current = index;
    m_selectedLevels = {index};
    m_levels[index]->open();
    leaveGroupIfGone();
    m_levels[index]->takeChange();
    emit changed({alsoChanged | std::exchange(m_unpublished, {}) | DocumentChange::CurrentLevel |
                      DocumentChange::LevelSelection | DocumentChange::Selection,
                  {{}, true}});
}

void Document::swapHeader(PackHeader& other)
{
    std::swap(m_header, other);
    m_sizeOfHeader.reset();
    m_unpublished |= DocumentChange::Header;
}

void Document::swapLevels(EditableLevels& other, std::size_t current)
{
    emit levelsAboutToChange();
    std::swap(m_levels, other);
    show(current, DocumentChange::Levels);
}

void Document::select(ObjectIds ids)
{
    currentLevel()->select(std::move(ids));
    publish();
}

void Document::setEnteredGroup(GroupId group, ObjectIds selection)
{
    if (m_openEdit)
        prepareChange();
    currentLevel()->enter(group);
    select(std::move(selection));
}

void Document::chooseTrigger(std::optional<std::size_t> trigger)
{
    currentLevel()->chooseTrigger(trigger);
    publish();
}

/// An edit or an undo may have taken the entered group away.
void Document::leaveGroupIfGone()
{
    if (const GroupId entered = level().enteredGroup();
        entered != GroupId::None && !m_openEdit && !level().groups().find(entered))
        currentLevel()->enter(GroupId::None);
}

void Document::publish()
{
    leaveGroupIfGone();
    DocumentChange change = currentLevel()->takeChange();
    change.kinds |= std::exchange(m_unpublished, {});
    emit changed(change);
}

void Document::record(const QString& text, std::shared_ptr<UndoStep> step)
{
    if (m_history.push(text, std::move(step)))
        emit statusMessage(tr("The oldest undo steps were dropped, to save memory."));
}

void Document::dropTranslations(CustomProperties& properties, const std::string& key)
{
    if (bw::dropTranslations(properties, key))
        emit statusMessage(tr("The old text's translations were removed from the custom properties."));
}

void Document::setHeader(PackHeader header)
{
    for (const PropertyInfo<PackHeader>& property : propertiesOf<PackHeader>()) {
        if (property.type == PropertyType::Text && property.get(header) != property.get(m_header))
            dropTranslations(header.properties, std::string(property.key));
    }
    if (header.cover)
        header.cover = header.assets.adopt(header.cover);
    if (header == m_header || !acceptsSize(header, m_levels))
        return;
    changeLevels(tr("Change the pack"), {}, m_current, std::move(header));
}

void Document::changeLevels(const QString& text, EditableLevels levels, std::size_t current,
                            std::optional<PackHeader> header)
{
    const auto step = std::make_shared<PackStep>(*this, std::move(header), std::move(levels), current);
    step->redo();
    record(text, step);
}

void Document::insertLevels(std::size_t index, std::vector<Level> levels, const QString& text)
{
    Q_ASSERT(index <= m_levels.size() && !levels.empty());
    if (m_levels.size() + levels.size() > limits::levels) {
        emit refused(tr("A pack holds at most %L1 levels.").arg(limits::levels));
        return;
    }
    PackHeader header = m_header;
    for (Level& level : levels)
        adoptAssets(header.assets, level);
    const EditableLevels added = editableLevelsOf(std::move(levels));
    EditableLevels all = m_levels;
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(index), added.begin(), added.end());
    adoptPrefabs(header, added);
    if (acceptsSize(header, all))
        changeLevels(text, std::move(all), index, std::move(header));
}

void Document::removeLevels(const LevelIndices& indices)
{
    Q_ASSERT(!indices.empty() && indices.back() < m_levels.size() && std::ranges::is_sorted(indices));
    const auto count = static_cast<int>(indices.size());
    const QString title = levelTitle(m_levels[indices.front()]->settings(), indices.front());
    EditableLevels levels = m_levels;
    for (const std::size_t index : indices)
        levels[index] = nullptr;
    std::erase(levels, nullptr);
    if (levels.empty())
        levels = editableLevelsOf({blankLevel()});
    const std::size_t current = std::min(indices.front(), levels.size() - 1);
    changeLevels(count == 1 ? tr("Delete level") : tr("Delete levels"), std::move(levels), current);
    emit statusMessage(count == 1 ? tr("Deleted the level \"%1\". Undo brings it back.").arg(title)
                                  : tr("Deleted %L1 levels. Undo brings them back.").arg(count));
}

void Document::moveLevels(const LevelIndices& indices, std::size_t before)
{
    Q_ASSERT(!indices.empty() && indices.back() < m_levels.size() && before <= m_levels.size());
    EditableLevels levels = m_levels;
    EditableLevels moved;
    for (const std::size_t index : indices)
        moved.push_back(std::exchange(levels[index], nullptr));
    levels.insert(levels.begin() + static_cast<std::ptrdiff_t>(before), moved.begin(), moved.end());
    std::erase(levels, nullptr);
    if (levels == m_levels)
        return;
    LevelIndices places(moved.size());
    std::iota(places.begin(), places.end(), std::ranges::find(levels, moved.front()) - levels.begin());
    const auto current = std::ranges::find(moved, currentLevel());
    changeLevels(moved.size() == 1 ? tr("Move level") : tr("Move levels"), std::move(levels),
                 places[current == moved.end() ? 0 : current - moved.begin()]);
    selectLevels(std::move(places));
}

void Document::reorderLevels(const LevelIndices& order, const QString& text)
{
    Q_ASSERT(order.size() == m_levels.size());
    EditableLevels levels;
    for (const std::size_t index : order)
        levels.push_back(m_levels[index]);
    const auto current = static_cast<std::size_t>(std::ranges::find(order, m_current) - order.begin());
    if (levels != m_levels)
        changeLevels(text, std::move(levels), current);
}

} // namespace bw
