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

/// Swaps the pack's header and its list of levels with other ones.
class Document::PackCommand : public QUndoCommand {
public:
    PackCommand(Document& document, const QString& text, PackHeader header, EditableLevels levels,
                std::size_t current)
        : QUndoCommand(text), m_document(document), m_header(std::move(header)), m_levels(std::move(levels)),
          m_after(current), m_before(document.m_current)
    {
    }

    void undo() override { swap(m_before); }
    void redo() override { swap(m_after); }

private:
    void swap(std::size_t current)
    {
        m_document.interrupt();
        if (m_header != m_document.m_header) {
            std::swap(m_header, m_document.m_header);
            emit m_document.headerChanged();
            return;
        }
        emit m_document.levelsAboutToChange();
        std::swap(m_levels, m_document.m_levels);
        m_document.m_levels[m_document.m_current = current]->open();
        emit m_document.levelsChanged();
        m_document.show(current);
    }

    Document& m_document;
    PackHeader m_header;
    EditableLevels m_levels;
    std::size_t m_after;
    std::size_t m_before;
};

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

std::string packBytes(const PackHeader& header, const std::vector<std::shared_ptr<const Level>>& levels)
{
    std::vector<const Level*> pointers;
    pointers.reserve(levels.size());
    for (const auto& level : levels)
        pointers.push_back(level.get());
    return writeBricks(header, pointers);
}

Document::Document(QObject* parent) : QObject(parent)
{
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &Document::settled);
    reset({{}, {blankLevel()}});
}

Document::~Document()
{
    m_undoStack.disconnect(); // It signals as it clears itself.
}

void Document::reset(Pack pack, std::size_t level)
{
    interrupt();
    emit levelsAboutToChange();
    m_header = std::move(pack.header);
    m_levels = editableLevelsOf(std::move(pack.levels));
    m_current = std::min(level, m_levels.size() - 1);
    m_levels[m_current]->open();
    m_undoStack.clear();
    m_undoStack.setClean(); // Clearing an empty stack leaves it as unclean as it was.
    emit levelsChanged();
    emit headerChanged();
    show(m_current);
}

std::vector<std::shared_ptr<const Level>> Document::snapshots() const
{
    std::vector<std::shared_ptr<const Level>> result;
    result.reserve(m_levels.size());
    for (const auto& each : m_levels)
        result.push_back(each->snapshot());
    return result;
}

std::vector<std::shared_ptr<const Level>> Document::committedSnapshots() const
{
    std::vector<std::shared_ptr<const Level>> result;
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
    Pack result{m_header, {}};
    for (const auto& level : snapshots())
        result.levels.push_back(*level);
    return result;
}

std::string Document::bytes() const
{
    return packBytes(m_header, snapshots());
}

void Document::setCurrent(std::size_t index)
{
    if (index == m_current || index >= m_levels.size())
        return;
    interrupt();
    show(index);
}

void Document::show(std::size_t index)
{
    m_levels[m_current = index]->open();
    m_levels[index]->takeDamage();
    emit currentChanged();
    emit selectionChanged();
    m_settling.start(level().count() > 5000 ? 400 : 0);
}

void Document::select(ObjectIds ids)
{
    m_levels[m_current]->select(std::move(ids));
    publish(false);
}

void Document::publish(bool contentChanged)
{
    emit damaged(m_levels[m_current]->takeDamage());
    emit selectionChanged();
    if (!contentChanged)
        return;
    emit edited();
    // A small level is followed while it is drawn. A large one waits for a pause, since its snapshot takes
    // time.
    if (level().count() > 5000)
        m_settling.start(600);
    else if (!m_settling.isActive())
        m_settling.start(120);
}

void Document::interrupt()
{
    emit interrupted();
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
    if (header != m_header && acceptsSize(header, m_levels))
        m_undoStack.push(new PackCommand(*this, tr("Change the pack"), std::move(header), {}, m_current));
}

void Document::pushPackChange(const QString& text, EditableLevels levels, std::size_t current)
{
    m_undoStack.push(new PackCommand(*this, text, m_header, std::move(levels), current));
}

void Document::insertLevels(std::size_t index, std::vector<Level> levels, const QString& text)
{
    if (m_levels.size() + levels.size() > limits::levels) {
        emit refused(tr("A pack holds at most %L1 levels.").arg(limits::levels));
        return;
    }
    const EditableLevels added = editableLevelsOf(std::move(levels));
    EditableLevels all = m_levels;
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(index), added.begin(), added.end());
    if (acceptsSize(m_header, all))
        pushPackChange(text, std::move(all), index);
}

void Document::removeLevel(std::size_t index)
{
    const QString title = levelTitle(m_levels[index]->settings(), index);
    EditableLevels levels = m_levels;
    levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(index));
    if (levels.empty())
        levels = editableLevelsOf({blankLevel()});
    const std::size_t current = std::min(index, levels.size() - 1);
    pushPackChange(tr("Delete level"), std::move(levels), current);
    emit statusMessage(tr("Deleted the level \"%1\". Undo brings it back.").arg(title));
}

void Document::moveLevel(std::size_t from, std::size_t to)
{
    if (from == to || std::max(from, to) >= m_levels.size())
        return;
    EditableLevels levels = m_levels;
    levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(from));
    levels.insert(levels.begin() + static_cast<std::ptrdiff_t>(to), m_levels[from]);
    pushPackChange(tr("Move level"), std::move(levels), to);
}

void Document::noteCleared(const std::shared_ptr<const Level>& level)
{
    for (const auto& each : m_levels) {
        if (each->snapshot() == level || *each->snapshot() == *level) {
            each->findings.clearedRevision = each->revision();
            emit findingsChanged();
        }
    }
}

void Document::noteBotRun(EditableLevel& level, Findings::BotRun run)
{
    if (run.statistics.cleared > 0 && countObjects(*run.level).required > 0 &&
        run.revision == level.revision())
        level.findings.clearedRevision = run.revision;
    level.findings.botRun = std::move(run);
    emit findingsChanged();
}

} // namespace bw
