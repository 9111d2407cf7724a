#include "document/document.h"

#include "document/edit.h"
#include "formats/bricks.h"
#include "level/limits.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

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

/// Exchanges the pack's header, or else its list of levels, with another.
class Document::PackStep : public UndoStep {
public:
    PackStep(Document& document, PackHeader header) : m_document(document), m_header(std::move(header)) {}
    PackStep(Document& document, EditableLevels levels, std::size_t current)
        : m_document(document), m_levels(std::move(levels)), m_before(document.m_current), m_after(current)
    {
        // A level that is deleted lives on in this step.
        if (m_levels.size() < document.m_levels.size()) {
            const auto deleted = std::ranges::mismatch(m_levels, document.m_levels).in2;
            m_deletedObjects = (*deleted)->count();
        }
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
        if (m_header)
            m_document.swapHeader(*m_header);
        else
            m_document.swapLevels(m_levels, current);
    }

    Document& m_document;
    std::optional<PackHeader> m_header;
    EditableLevels m_levels;
    std::size_t m_before = 0;
    std::size_t m_after = 0;
    std::size_t m_deletedObjects = 0;
};

EditablePack::EditablePack(Pack pack, std::size_t level)
    : header(std::move(pack.header)), levels(editableLevelsOf(std::move(pack.levels))),
      current(std::min(level, levels.size() - 1))
{
    Q_ASSERT(!levels.empty());
    levels[current]->open();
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
    return {std::move(settings), {}};
}

std::string packBytes(const PackHeader& header, const LevelSnapshots& levels)
{
    std::vector<const Level*> pointers;
    pointers.reserve(levels.size());
    for (const auto& level : levels)
        pointers.push_back(level.get());
    return writeBricks(header, pointers);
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
    swapLevels(pack.levels, pack.current);
    swapHeader(pack.header);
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
    const auto fits = [&](std::size_t (EditableLevel::*sizeOf)() const) {
        std::size_t size = bricks::writtenSize(header);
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

void Document::show(std::size_t index, DocumentChange::Kinds alsoChanged)
{
    Q_ASSERT(index < m_levels.size() && !m_openEdit);
    m_current = index;
    m_levels[index]->open();
    m_levels[index]->takeChange();
    emit changed({alsoChanged | DocumentChange::CurrentLevel | DocumentChange::Selection, {{}, true}});
}

void Document::swapHeader(PackHeader& other)
{
    prepareChange();
    std::swap(m_header, other);
    emit changed({DocumentChange::Header});
}

void Document::swapLevels(EditableLevels& other, std::size_t current)
{
    prepareChange();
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

void Document::publish()
{
    // An edit or an undo may have taken the entered group away.
    if (const GroupId entered = level().enteredGroup();
        entered != GroupId::None && !m_openEdit && !level().groups().find(entered))
        currentLevel()->enter(GroupId::None);
    emit changed(currentLevel()->takeChange());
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
    if (header.title != m_header.title)
        dropTranslations(header.properties, "title");
    if (header == m_header || !acceptsSize(header, m_levels))
        return;
    const auto step = std::make_shared<PackStep>(*this, std::move(header));
    step->redo();
    record(tr("Change the pack"), step);
}

void Document::changeLevels(const QString& text, EditableLevels levels, std::size_t current)
{
    const auto step = std::make_shared<PackStep>(*this, std::move(levels), current);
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
    const EditableLevels added = editableLevelsOf(std::move(levels));
    EditableLevels all = m_levels;
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(index), added.begin(), added.end());
    if (acceptsSize(m_header, all))
        changeLevels(text, std::move(all), index);
}

void Document::removeLevel(std::size_t index)
{
    Q_ASSERT(index < m_levels.size());
    const QString title = levelTitle(m_levels[index]->settings(), index);
    EditableLevels levels = m_levels;
    levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(index));
    if (levels.empty())
        levels = editableLevelsOf({blankLevel()});
    const std::size_t current = std::min(index, levels.size() - 1);
    changeLevels(tr("Delete level"), std::move(levels), current);
    emit statusMessage(tr("Deleted the level \"%1\". Undo brings it back.").arg(title));
}

void Document::moveLevel(std::size_t from, std::size_t to)
{
    if (from == to || std::max(from, to) >= m_levels.size())
        return;
    EditableLevels levels = m_levels;
    levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(from));
    levels.insert(levels.begin() + static_cast<std::ptrdiff_t>(to), m_levels[from]);
    changeLevels(tr("Move level"), std::move(levels), to);
}

} // namespace bw
