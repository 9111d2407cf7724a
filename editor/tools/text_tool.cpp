#include "tools/text_tool.h"

#include "document/brick_font.h"
#include "document/group_queries.h"
#include "document/patterns.h"
#include "wording/labels.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace bw {
namespace {

/// Keeps Enter and the arrows from the canvas behind it. Esc goes on to the canvas, which cancels the tool.
class WordsLine : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QLineEdit::keyPressEvent(event);
        event->setAccepted(event->key() != Qt::Key_Escape);
    }
};

} // namespace

QString TextTool::hint() const
{
    if (m_line)
        return tr("Type the words. Enter keeps them, and Esc cancels.");
    return subject() ? tr("Drag the handle to size the bricks, or click the words to change them.")
                     : tr("Click where the words should begin.");
}

void TextTool::press(const Pointer& pointer)
{
    m_text.reset();
    const bool onlyEndsTyping = std::exchange(m_isEndedByPress, false);
    if (grabHandle(pointer) || onlyEndsTyping || pointer.button != Qt::LeftButton)
        return;
    const GroupNode* group = patternAt(pointer.point);
    if (const GroupNode* selected = subject(); selected && selected->bounds.contains(pointer.point))
        group = selected;
    if (group && group->pattern.type == PatternType::Text) {
        m_text = group->pattern;
        m_edited = group->id;
        return document().select(editableMembersOf(level(), *group));
    }
    document().select({});
    m_edited = GroupId::None;
    m_text.emplace().type = PatternType::Text;
    m_text->position = snapped(pointer);
}

/// The line opens only now, because the canvas ends a press when it loses the focus.
void TextTool::release(const Pointer& pointer)
{
    ReshapeTool::release(pointer);
    if (m_text)
        openLine();
}

bool TextTool::doubleClick(const Pointer& pointer)
{
    // This is Enter, on the selected text.
    const GroupNode* group = subject();
    if (pointer.button != Qt::NoButton || !group || group->pattern.type != PatternType::Text)
        return false;
    m_text = group->pattern;
    m_edited = group->id;
    openLine();
    return true;
}

void TextTool::openLine()
{
    Q_ASSERT(m_text);
    begin(tr("Type a text"));
    m_line = new WordsLine(toQString(m_text->text), &canvas());
    m_line->setObjectName("words");
    m_line->setAccessibleName(label(PropertyId::PatternText).name);
    m_line->setPlaceholderText(label(PropertyId::PatternText).name);
    m_line->setMaxLength(200);
    m_line->resize(m_line->fontMetrics().horizontalAdvance(u'0') * 28, m_line->sizeHint().height());
    const Vec2 corner = m_edited == GroupId::None ? m_text->position : level().selectionBounds().min;
    const QPoint wanted = canvas().fromLevel(corner).toPoint() - QPoint(0, m_line->height() + 8);
    m_line->move(std::max(std::min(wanted.x(), canvas().width() - m_line->width()), 0),
                 std::max(wanted.y(), 0));
    QObject::connect(m_line, &QLineEdit::textEdited, m_line,
                     [this](const QString& text) { showTyped(text); });
    const auto keep = [this] {
        m_isEndedByPress = QApplication::mouseButtons() != Qt::NoButton && canvas().viewport()->underMouse();
        closeLine();
        finish();
    };
    QObject::connect(m_line, &QLineEdit::editingFinished, m_line, keep);
    QObject::connect(qApp, &QApplication::focusChanged, m_line,
                     [this, keep](const QWidget* old, const QWidget* now) {
                         if (old == m_line && now && !now->inherits("QMenu"))
                             keep();
                     });
    m_line->show();
    m_line->selectAll();
    m_line->setFocus();
}

void TextTool::closeLine()
{
    QLineEdit* line = std::exchange(m_line, nullptr);
    m_text.reset();
    if (!line)
        return;
    line->blockSignals(true);
    qApp->disconnect(line);
    if (line->hasFocus())
        canvas().setFocus();
    line->hide();
    line->deleteLater();
}

void TextTool::showTyped(const QString& text)
{
    if (!edit() || !m_text)
        return;
    Pattern pattern = *m_text;
    pattern.text = text.toStdString();
    edit()->rewind();
    if (m_edited != GroupId::None) {
        patterns::reshape(*edit(), m_edited, pattern);
        return edit()->preview();
    }
    // The bricks are square and as high as a cell. Long words get smaller ones, and then begin further left.
    constexpr double smallSide = 8; // px
    const std::vector<QPoint> cells = cellsOfText(text);
    const double columns = cells.empty() ? 1 : cells.back().x() + 1;
    const double width = settings().size.x;
    const double fitting =
        std::max((width - pattern.position.x) / columns, std::min(smallSide, width / columns));
    const double side = std::max(std::min(std::floor(fitting), settings().grid.y), 2.0);
    pattern.position.x = std::max(std::min(pattern.position.x, width - side * columns), 0.0);
    pattern.step = {side, side};
    add(pattern, toolSettings().brick(settings()));
}

bool TextTool::cancel()
{
    closeLine();
    return ReshapeTool::cancel();
}

} // namespace bw
