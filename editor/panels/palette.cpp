#include "panels/palette.h"

#include "panels/asset_dialogs.h"
#include "panels/icons.h"
#include "panels/prefab_list.h"
#include "panels/property_form.h"
#include "panels/swatches.h"
#include "render/pictures.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QEvent>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace bw {
namespace {

constexpr std::array formFields{PropertyId::Shape, PropertyId::Hits, PropertyId::Drop, PropertyId::Color,
                                PropertyId::Image};

/// Gives one object for each row. The types of brick come first, then the other kinds.
std::vector<Object> listSamples()
{
    std::vector<Object> samples;
    for (const BrickTypeInfo& type : brickTypes)
        samples.emplace_back().type = type.id;
    for (const KindInfo& kind : kinds) {
        if (kind.id != Kind::Brick)
            samples.emplace_back().kind = kind.id;
    }
    return samples;
}

/// Leaves a gap under the last row that fits, where a part of the next would show.
class WholeRowsList : public QListWidget {
protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Resize && count() > 0)
            setViewportMargins(0, 0, 0, contentsRect().height() % item(0)->sizeHint().height());
        return QListWidget::event(event);
    }
};

} // namespace

Palette::Palette(PackController& controller, ToolSettings& toolSettings, QWidget* parent)
    : QWidget(parent), m_toolSettings(toolSettings), m_samples(listSamples()), m_list(new WholeRowsList),
      m_form(new PropertyForm), m_usualSize(new QPushButton(tr("Back to the usual size"))),
      m_swatches(new Swatches(controller, toolSettings)), m_prefabs(new PrefabList(controller))
{
    m_list->setObjectName("kinds");
    m_list->setAccessibleName(tr("What to draw"));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({22, 22});
    m_list->setBackgroundRole(QPalette::Base);
    m_list->setAutoFillBackground(true);
    int widest = 0;
    for (const Object& sample : m_samples) {
        const Label text = sample.type == BrickType::Normal ? label(sample.kind) : label(sample.type);
        QIcon icon;
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
            icon.addPixmap(QPixmap::fromImage(renderSample(sample.kind, sample.type, 72)), mode);
        auto* item = new QListWidgetItem(icon, text.name, m_list);
        item->setToolTip(text.help);
        widest = std::max(widest, fontMetrics().horizontalAdvance(text.name));
    }
    const QSize cell(widest + 38, std::max(23, fontMetrics().height() + 4));
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setSizeHint(cell);
    m_list->setMinimumSize(2 * cell.width() + 24, 3 * cell.height() + 2 * m_list->frameWidth());
    m_list->setMaximumHeight(9 * cell.height() + 8);
    m_controller.reset(controller);
    m_form->setAssetSource({[this]() -> const AssetList& { return m_controller->document().header().assets; },
                            [this](Medium medium) { return askForAsset(*m_controller, medium, this); }});
    for (const PropertyId id : formFields)
        m_form->addProperty(propertyOf<Object>(id));
    m_form->layout()->setContentsMargins({});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_list, 100);
    column->addWidget(m_form);
    column->addWidget(m_swatches);
    column->addLayout(createPieces());
    column->addWidget(m_prefabs, 50);
    column->addWidget(m_usualSize);
    m_usualSize->setObjectName("usualSize");
    m_usualSize->setToolTip(tr("The eyedropper took an object's size and turn."));
    connect(m_usualSize, &QPushButton::clicked, this,
            [this] { m_toolSettings.setShape(m_toolSettings.current().shape.type()); });
    column->addStretch(1);
    connect(m_list, &QListWidget::currentRowChanged, this, &Palette::chooseRow);
    connect(m_list, &QListWidget::clicked, this, &Palette::chosen);
    connect(m_form, &PropertyForm::entered, this, &Palette::enter);
    connect(m_swatches, &Swatches::chosen, this, [this](Color color) { enter(PropertyId::Color, color); });
    connect(m_prefabs, &PrefabList::chosen, this, &Palette::prefabChosen);
    connect(&toolSettings, &ToolSettings::changed, this, &Palette::refresh);
    refresh();
}

void Palette::setController(PackController& controller)
{
    m_controller.reset(controller);
    m_swatches->setController(controller);
    m_prefabs->setController(controller);
}

QLayout* Palette::createPieces()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](Piece piece, const char* name, const QString& text, const QString& help,
                         const QIcon& icon) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setIcon(icon);
        button->setText(text);
        button->setToolTip(help);
        connect(button, &QToolButton::clicked, this, [this, piece] { emit pieceChosen(piece); });
        row->addWidget(button, button->sizeHint().width());
    };
    add(Piece::KeyAndDoor, "keyPiece", tr("Key"),
        tr("A key, and a door that vanishes when the ball takes the key."),
        QPixmap::fromImage(renderBadge(Symbol::Key, 48)));
    add(Piece::SwitchAndDoor, "switchPiece", tr("Switch"),
        tr("A switch, and a door that opens or shuts each time the switch is hit."),
        QPixmap::fromImage(renderBadge(Symbol::Switch, 48)));
    add(Piece::Wave, "wavePiece", tr("Wave"),
        tr("Bricks that appear when the ones before them are cleared. The selection becomes the wave, if "
           "there is one."),
        colorIcon("wave"));
    return row;
}

QStringList Palette::names() const
{
    QStringList texts;
    for (int row = 0; row < m_list->count(); ++row)
        texts.append(m_list->item(row)->text());
    return texts;
}

void Palette::chooseRow(int row)
{
    const Object& sample = m_samples[std::max(row, 0)];
    Object model = m_toolSettings.model(sample.kind);
    if (sample.kind == Kind::Brick) {
        m_brickColors[model.type] = model.ownColor;
        model.type = sample.type;
        model.ownColor = m_brickColors[model.type];
    }
    m_toolSettings.setModel(model);
    emit chosen();
}

void Palette::enter(PropertyId id, const PropertyValue& value)
{
    Object model = m_toolSettings.current();
    propertyOf<Object>(id).set(model, value);
    if (id == PropertyId::Shape)
        m_toolSettings.setShape(model.shape.type());
    else
        m_toolSettings.setModel(model);
    if (id == PropertyId::Color) {
        m_toolSettings.addRecentColor(model.color());
        emit colorChosen(model.color());
    } else {
        emit chosen();
    }
}

void Palette::refresh()
{
    const Object& model = m_toolSettings.current();
    m_usualSize->setVisible(m_toolSettings.hasPickedSize());
    const QSignalBlocker quiet(m_list);
    const auto sample = std::ranges::find_if(m_samples, [&](const Object& each) {
        return each.kind == model.kind && (model.kind != Kind::Brick || each.type == model.type);
    });
    m_list->setCurrentRow(static_cast<int>(sample - m_samples.begin()));
    for (const PropertyId id : formFields) {
        const PropertyInfo<Object>& field = propertyOf<Object>(id);
        m_form->setValue(id, field.get(model));
        m_form->findChild<QWidget*>(toQString(field.key))->setEnabled(field.applies(model));
    }
}

} // namespace bw
