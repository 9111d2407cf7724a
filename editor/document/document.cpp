#include "document/document.h"

#include "document/edit.h"
#include "formats/bricks.h"
#include "level/limits.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

namespace bw {
namespace {

Sheets sheetsOf(std::vector<Level> levels)
{
    Sheets sheets;
    for (Level& level : levels)
        sheets.push_back(std::make_shared<Sheet>(std::make_shared<const Level>(std::move(level))));
    return sheets;
}

} // namespace

/// Swaps the pack's header and its list of levels with other ones.
class Document::PackCommand : public QUndoCommand {
public:
    PackCommand(Document& document, const QString& text, PackHeader header, Sheets sheets,
                std::size_t current)
        : QUndoCommand(text), m_document(document), m_header(std::move(header)), m_sheets(std::move(sheets)),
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
        std::swap(m_sheets, m_document.m_sheets);
        m_document.m_sheets[m_document.m_current = current]->open();
        emit m_document.levelsChanged();
        m_document.show(current);
    }

    Document& m_document;
    PackHeader m_header;
    Sheets m_sheets;
    std::size_t m_after;
    std::size_t m_before;
};

Level blankLevel()
{
    Level level;
    level.rules.speedRamp = 1;
    return level;
}

Level blankLevelLike(Rules rules)
{
    const Rules plain;
    std::tie(rules.name, rules.hint, rules.goal, rules.timeLimit, rules.properties) =
        std::tie(plain.name, plain.hint, plain.goal, plain.timeLimit, plain.properties);
    return {std::move(rules), {}};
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
    m_sheets = sheetsOf(std::move(pack.levels));
    m_current = std::min(level, m_sheets.size() - 1);
    m_sheets[m_current]->open();
    m_undoStack.clear();
    m_undoStack.setClean(); // Clearing an empty stack leaves it as unclean as it was.
    emit levelsChanged();
    emit headerChanged();
    show(m_current);
}

std::vector<std::shared_ptr<const Level>> Document::levels() const
{
    std::vector<std::shared_ptr<const Level>> result;
    result.reserve(m_sheets.size());
    for (const auto& each : m_sheets)
        result.push_back(each->snapshot());
    return result;
}

std::vector<std::shared_ptr<const Level>> Document::committedLevels() const
{
    std::vector<std::shared_ptr<const Level>> result;
    result.reserve(m_sheets.size());
    for (const auto& each : m_sheets) {
        const bool isBeingEdited = m_openEdit && &m_openEdit->sheet() == each.get();
        result.push_back(isBeingEdited ? m_openEdit->levelBefore() : each->snapshot());
    }
    return result;
}

bool Document::acceptsSize(const PackHeader& header, const Sheets& sheets)
{
    const auto fits = [&](std::size_t (Sheet::*sizeOf)() const) {
        std::size_t size = writtenSize(header);
        for (std::size_t i = 0; i < sheets.size() && size <= limits::fileBytes; ++i)
            size += (*sheets[i].*sizeOf)();
        return size <= limits::fileBytes;
    };
    if (fits(&Sheet::mostWrittenSize) || fits(&Sheet::writtenSize))
        return true;
    emit refused(
        tr("That would make the pack too large to save. The limit is %1 MB.").arg(limits::fileBytes >> 20));
    return false;
}

Pack Document::pack() const
{
    Pack result{m_header, {}};
    for (const auto& level : levels())
        result.levels.push_back(*level);
    return result;
}

std::string Document::bytes() const
{
    return packBytes(m_header, levels());
}

void Document::setCurrent(std::size_t index)
{
    if (index == m_current || index >= m_sheets.size())
        return;
    interrupt();
    show(index);
}

void Document::show(std::size_t index)
{
    m_sheets[m_current = index]->open();
    m_sheets[index]->takeDamage();
    emit currentChanged();
    emit selectionChanged();
    m_settling.start(sheet().count() > 5000 ? 400 : 0);
}

void Document::select(ObjectIds ids)
{
    m_sheets[m_current]->select(std::move(ids));
    publish(false);
}

void Document::publish(bool contentChanged)
{
    emit damaged(m_sheets[m_current]->takeDamage());
    emit selectionChanged();
    if (!contentChanged)
        return;
    emit edited();
    // A small level is followed while it is drawn. A large one waits for a pause, since its snapshot takes
    // time.
    if (sheet().count() > 5000)
        m_settling.start(600);
    else if (!m_settling.isActive())
        m_settling.start(120);
}

void Document::interrupt()
{
    emit interrupted();
}

void Document::dropTranslations(Properties& properties, const std::string& key)
{
    if (bw::dropTranslations(properties, key))
        emit said(tr("The old text's translations were removed from the custom properties."));
}

void Document::setHeader(PackHeader header)
{
    if (header.title != m_header.title)
        dropTranslations(header.properties, "title");
    if (header != m_header && acceptsSize(header, m_sheets))
        m_undoStack.push(new PackCommand(*this, tr("Change the pack"), std::move(header), {}, m_current));
}

void Document::pushPackChange(const QString& text, Sheets sheets, std::size_t current)
{
    m_undoStack.push(new PackCommand(*this, text, m_header, std::move(sheets), current));
}

void Document::insertLevels(std::size_t index, std::vector<Level> levels, const QString& text)
{
    if (m_sheets.size() + levels.size() > limits::levels) {
        emit refused(tr("A pack holds at most %L1 levels.").arg(limits::levels));
        return;
    }
    const Sheets added = sheetsOf(std::move(levels));
    Sheets sheets = m_sheets;
    sheets.insert(sheets.begin() + static_cast<std::ptrdiff_t>(index), added.begin(), added.end());
    if (acceptsSize(m_header, sheets))
        pushPackChange(text, std::move(sheets), index);
}

void Document::removeLevel(std::size_t index)
{
    const QString title = levelTitle(m_sheets[index]->rules(), index);
    Sheets sheets = m_sheets;
    sheets.erase(sheets.begin() + static_cast<std::ptrdiff_t>(index));
    if (sheets.empty())
        sheets = sheetsOf({blankLevel()});
    const std::size_t current = std::min(index, sheets.size() - 1);
    pushPackChange(tr("Delete level"), std::move(sheets), current);
    emit said(tr("Deleted the level \"%1\". Undo brings it back.").arg(title));
}

void Document::moveLevel(std::size_t from, std::size_t to)
{
    if (from == to || std::max(from, to) >= m_sheets.size())
        return;
    Sheets sheets = m_sheets;
    sheets.erase(sheets.begin() + static_cast<std::ptrdiff_t>(from));
    sheets.insert(sheets.begin() + static_cast<std::ptrdiff_t>(to), m_sheets[from]);
    pushPackChange(tr("Move level"), std::move(sheets), to);
}

void Document::noteCleared(const std::shared_ptr<const Level>& level)
{
    for (const auto& each : m_sheets) {
        if (each->snapshot() == level || *each->snapshot() == *level) {
            each->findings.clearedRevision = each->revision();
            emit findingsChanged();
        }
    }
}

void Document::noteBotRun(Sheet& sheet, Findings::BotRun run)
{
    if (run.statistics.cleared > 0 && census(*run.level).required > 0 && run.revision == sheet.revision())
        sheet.findings.clearedRevision = run.revision;
    sheet.findings.botRun = std::move(run);
    emit findingsChanged();
}

} // namespace bw
