#include "panels/swatches.h"

#include "bricks/names.h"
#include "level/limits.h"
#include "render/pictures.h"
#include "wording/labels.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace bw {
namespace {

constexpr int swatchesInRow = 10;

} // namespace

Swatches::Swatches(PackController& controller, const ToolSettings& toolSettings)
    : m_toolSettings(toolSettings), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    for (int column = 0; column < swatchesInRow; ++column)
        m_grid->setColumnStretch(column, 1);
    connect(&toolSettings, &ToolSettings::changed, this, &Swatches::refresh);
    setController(controller);
}

void Swatches::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::Header))
            refresh();
    });
    refresh();
}

std::vector<Color> Swatches::packColors() const
{
    const std::vector<Color>& own = m_controller->document().header().colors;
    return own.empty() ? std::vector(usualColors.begin(), usualColors.end()) : own;
}

void Swatches::setPackColors(std::vector<Color> colors)
{
    Document& document = m_controller->document();
    if (colors.size() > limits::colors)
        return document.refuse(tr("A pack has at most %1 colours.").arg(limits::colors));
    PackHeader header = document.header();
    header.colors = std::move(colors);
    document.setHeader(std::move(header));
}

void Swatches::refresh()
{
    constexpr int captionColumns = 3;
    const std::vector<Color> own = packColors();
    std::vector<Color> recent = m_toolSettings.recentColors();
    std::erase_if(recent, [&](Color color) { return std::ranges::count(own, color) > 0; });
    recent.resize(std::min<std::size_t>(recent.size(), swatchesInRow - captionColumns));
    // A recent colour keeps its place when it is used again.
    if (own != m_shownOwn || !std::ranges::is_permutation(recent, m_shownRecent)) {
        m_shownOwn = own;
        m_shownRecent = recent;
        while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)}) {
            item->widget()->setObjectName({});
            item->widget()->hide();
            item->widget()->deleteLater(); // Its menu may still be open.
        }
        int place = 0;
        for (const Color color : own) {
            QColorDialog::setCustomColor(place, QColor(color.rgb));
            addSwatch(color, true, place++);
        }
        const int row = (place + swatchesInRow - 1) / swatchesInRow;
        if (!recent.empty())
            m_grid->addWidget(new QLabel(tr("Recent")), row, 0, 1, captionColumns);
        place = row * swatchesInRow + captionColumns;
        for (const Color color : recent)
            addSwatch(color, false, place++);
    }
    const QString current = toQString(colorName(m_toolSettings.current().color()));
    for (QToolButton* swatch : findChildren<QToolButton*>())
        swatch->setChecked(swatch->objectName() == current);
}

void Swatches::addSwatch(Color color, bool isOfPack, int place)
{
    Object sample;
    sample.shape = Shape::box({16, 16});
    sample.ownColor = color;
    auto* button = new QToolButton;
    button->setObjectName(toQString(colorName(color)));
    button->setAccessibleName(button->objectName());
    button->setToolTip(
        isOfPack ? tr("%1. Right-click to change the pack's colours.").arg(button->objectName())
                 : tr("%1. Right-click to add it to the pack's colours.").arg(button->objectName()));
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIcon(QPixmap::fromImage(renderObject(sample, 48)));
    button->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(button, &QToolButton::clicked, this, [this, color] { emit chosen(color); });
    connect(button, &QWidget::customContextMenuRequested, this,
            [this, color, isOfPack] { offerMenu(color, isOfPack); });
    m_grid->addWidget(button, place / swatchesInRow, place % swatchesInRow);
}

void Swatches::offerMenu(Color color, bool isOfPack)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto change = [this](std::optional<Color> removed, std::optional<Color> added) {
        std::vector<Color> colors = packColors();
        const auto place = std::ranges::find(colors, removed);
        if (added && std::ranges::count(colors, *added) == 0)
            colors.insert(place, *added);
        std::erase_if(colors, [&](Color each) { return each == removed && each != added; });
        setPackColors(std::move(colors));
    };
    const auto ask = [this, change, color](std::optional<Color> replaced) {
        if (const QColor answer = QColorDialog::getColor(QColor(color.rgb), this); answer.isValid())
            change(replaced, Color{answer.rgb() & 0xffffff});
    };
    if (isOfPack) {
        menu->addAction(tr("Add a colour…"), this, [ask] { ask({}); });
        menu->addAction(tr("Replace this colour…"), this, [ask, color] { ask(color); });
        menu->addAction(tr("Remove this colour"), this, [change, color] { change(color, {}); });
    } else {
        menu->addAction(tr("Add to the pack's colours"), this, [change, color] { change({}, color); });
    }
    menu->popup(QCursor::pos());
}

} // namespace bw
