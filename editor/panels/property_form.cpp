#include "panels/property_form.h"

#include "bricks/names.h"
#include "panels/field_keys.h"
#include "panels/number_box.h"
#include "panels/power_up_families.h"
#include "panels/table_editor.h"
#include "panels/waits_editor.h"
#include "render/pictures.h"
#include "wording/labels.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QWheelEvent>

namespace bw {
namespace {

/// Scrolling a panel must not change the choices that pass under the pointer.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(6);
    }

    void addHeading(const QString& text)
    {
        auto* heading = new QStandardItem(text);
        heading->setFlags(Qt::NoItemFlags);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(bold);
        static_cast<QStandardItemModel*>(model())->appendRow(heading);
    }

    /// The pictures of the power-ups are drawn only when somebody looks.
    std::function<void()> beforeFirstPopup;
    std::function<void()> beforeEachPopup;

    void showPopup() override
    {
        if (const auto prepare = std::exchange(beforeFirstPopup, {}))
            prepare();
        if (beforeEachPopup)
            beforeEachPopup();
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Undo means the level's once the text has been entered, and Esc gives up what was typed.
class TextBox : public QLineEdit {
protected:
    bool event(QEvent* event) override { return !isUndoOfLevel(*event, *this) && QLineEdit::event(event); }
    void keyPressEvent(QKeyEvent* event) override
    {
        while (event->key() == Qt::Key_Escape && isUndoAvailable())
            undo();
        QLineEdit::keyPressEvent(event);
    }
};

/// Holds a few lines, which are entered when it loses the focus.
class ParagraphBox : public QPlainTextEdit {
public:
    ParagraphBox()
    {
        setTabChangesFocus(true);
        setFixedHeight(5 * fontMetrics().lineSpacing() + 12);
    }

    std::function<void()> onEntered;

protected:
    void focusOutEvent(QFocusEvent* event) override
    {
        QPlainTextEdit::focusOutEvent(event);
        if (document()->isModified() && event->reason() != Qt::PopupFocusReason) {
            document()->setModified(false);
            onEntered();
        }
    }
};

bool isParagraph(PropertyId id)
{
    return id == PropertyId::Description || id == PropertyId::Ending;
}

} // namespace

PropertyForm::PropertyForm(std::string namePrefix, Rows rows)
    : m_namePrefix(std::move(namePrefix)), m_sort(rows), m_layout(new QFormLayout(this))
{
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setVerticalSpacing(4);
}

void PropertyForm::addHeading(const QString& text)
{
    auto* heading = new QLabel("<b>" + text.toHtmlEscaped() + "</b>");
    heading->setContentsMargins(0, m_layout->rowCount() > 0 ? 10 : 0, 0, 0);
    m_layout->addRow(heading);
}

void PropertyForm::addRow(const Spec& spec)
{
    Row& row = m_rows[spec.id] = createRow(spec);
    const Label text = label(spec.id);
    QWidget* caption = nullptr;
    if (m_sort == Rows::Optional) {
        caption = row.tick = new QCheckBox(text.name);
        caption->setObjectName(toQString(spec.name) + ".tick");
        connect(row.tick, &QCheckBox::toggled, this, &PropertyForm::tickedValuesChanged);
    } else {
        auto* plain = new QLabel(text.name);
        plain->setBuddy(row.editor);
        caption = plain;
    }
    caption->setToolTip(text.help);
    row.editor->setObjectName(toQString(spec.name));
    row.editor->setToolTip(text.help);
    row.editor->setAccessibleName(text.name);
    if (spec.type == PropertyType::Properties || spec.type == PropertyType::DropTable ||
        isParagraph(spec.id)) {
        m_layout->addRow(caption);
        m_layout->addRow(row.editor);
    } else {
        m_layout->addRow(caption, row.editor);
    }
}

void PropertyForm::setValue(PropertyId id, const std::optional<PropertyValue>& value)
{
    Row& row = m_rows.at(id);
    if (!row.shown || *row.shown != value)
        row.show(row.shown.emplace(value));
}

std::map<PropertyId, PropertyValue> PropertyForm::tickedValues() const
{
    std::map<PropertyId, PropertyValue> values;
    for (const auto& [id, row] : m_rows) {
        if (const auto value = row.shown.value_or(std::nullopt); value && row.tick && row.tick->isChecked())
            values.emplace(id, *value);
    }
    return values;
}

void PropertyForm::setTicked(PropertyId id, bool ticked)
{
    Q_ASSERT(m_sort == Rows::Optional);
    m_rows.at(id).tick->setChecked(ticked);
}

void PropertyForm::setShown(PropertyId id, bool shown)
{
    QWidget* editor = m_rows.at(id).editor;
    if (editor->isHidden() != shown)
        return;
    int row = 0;
    QFormLayout::ItemRole role{};
    m_layout->getWidgetPosition(editor, &row, &role);
    m_layout->setRowVisible(row, shown);
    if (role == QFormLayout::SpanningRole) // Its caption has a row of its own.
        m_layout->setRowVisible(row - 1, shown);
}

void PropertyForm::enter(PropertyId id, const PropertyValue& value, bool continuing)
{
    m_rows.at(id).shown.reset(); // If it is refused, the old value must be shown again.
    if (m_sort == Rows::Optional) {
        setValue(id, value);
        setTicked(id, true);
        emit tickedValuesChanged();
    }
    emit entered(id, value, continuing);
}

PropertyForm::Row PropertyForm::numberRow(const Spec& spec)
{
    const bool whole = spec.type == PropertyType::Integer;
    auto* box =
        new NumberBox(spec.min, spec.max, whole ? NumberBox::Numbers::Whole : NumberBox::Numbers::Any);
    box->setUnit(unitOf(spec.id));
    connect(box, &NumberBox::entered, this, [this, id = spec.id, whole](double number, bool stepped) {
        enter(id, whole ? PropertyValue(static_cast<int>(number)) : PropertyValue(number), stepped);
    });
    return {box, [box, whole](const std::optional<PropertyValue>& value) {
                box->setValue(
                    value ? std::optional<double>(whole ? std::get<int>(*value) : std::get<double>(*value))
                          : std::nullopt);
            }};
}

PropertyForm::Row PropertyForm::choiceRow(const Spec& spec)
{
    auto* box = new ChoiceBox;
    box->setPlaceholderText(tr("mixed"));
    const auto addChoice = [&](int choice) {
        const Label text = choiceLabel(spec.id, static_cast<Choice>(choice));
        box->addItem(text.name, choice);
        box->setItemData(box->count() - 1, text.help, Qt::ToolTipRole);
    };
    if (spec.id == PropertyId::Drop || spec.id == PropertyId::TriggerDrop) {
        addChoice(static_cast<int>(PowerUp::None));
        for (const PowerUpFamily& family : powerUpFamilies()) {
            box->addHeading(family.title);
            for (const PowerUp member : family.members)
                addChoice(static_cast<int>(member));
        }
        box->beforeFirstPopup = [box] {
            for (int i = 1; i < box->count(); ++i) { // None has no picture.
                if (box->itemData(i).isValid())
                    box->setItemIcon(i, QPixmap::fromImage(renderPowerUp(
                                            static_cast<PowerUp>(box->itemData(i).toInt()), 48)));
            }
        };
    } else {
        for (int i = 0; i < spec.choices; ++i)
            addChoice(i);
    }
    connect(box, &QComboBox::activated, this, [this, box, id = spec.id](int index) {
        enter(id, static_cast<Choice>(box->itemData(index).toInt()));
    });
    return {box, [box](const std::optional<PropertyValue>& value) {
                box->setCurrentIndex(value ? box->findData(static_cast<int>(std::get<Choice>(*value))) : -1);
            }};
}

PropertyForm::Row PropertyForm::groupRow(const Spec& spec)
{
    auto* box = new ChoiceBox;
    connect(box, &QComboBox::activated, this,
            [this, box, id = spec.id](int index) { enter(id, box->itemData(index).toInt()); });
    return {box, [box](const std::optional<PropertyValue>& value) {
                box->setCurrentIndex(value ? box->findData(std::get<int>(*value)) : -1);
            }};
}

void PropertyForm::setGroups(PropertyId id, const std::vector<std::pair<GroupId, QString>>& groups)
{
    Row& row = m_rows.at(id);
    auto* box = qobject_cast<QComboBox*>(row.editor);
    Q_ASSERT(box);
    box->clear();
    for (const auto& [group, title] : groups)
        box->addItem(title, static_cast<int>(group));
    row.shown.reset();
}

PropertyForm::Row PropertyForm::colorRow(const Spec& spec)
{
    auto* button = new QPushButton;
    connect(button, &QPushButton::clicked, this, [this, button, id = spec.id] {
        const auto& shown = m_rows.at(id).shown;
        const QColor color = QColorDialog::getColor(
            shown && *shown ? QColor(std::get<Color>(**shown).rgb) : Qt::white, button);
        if (color.isValid())
            enter(id, Color{color.rgb() & 0xffffff});
    });
    return {button, [button](const std::optional<PropertyValue>& value) {
                QPixmap swatch(32, 32);
                swatch.fill(value ? QColor(std::get<Color>(*value).rgb) : Qt::transparent);
                button->setIcon(swatch);
                button->setText(value ? toQString(colorName(std::get<Color>(*value))) : tr("mixed"));
            }};
}

PropertyForm::Row PropertyForm::assetRow(const Spec& spec)
{
    auto* box = new ChoiceBox;
    box->setPlaceholderText(tr("mixed"));
    // The first entry is none, the last asks for a file, and those between are the choices.
    const auto choices = std::make_shared<std::vector<Asset>>();
    const auto fill = [this, box, choices,
                       medium = mediumOf(spec.type)](const std::optional<PropertyValue>& value) {
        const Asset shown = value ? std::get<Asset>(*value) : Asset();
        *choices = {Asset()};
        std::ranges::copy_if(m_assets.list().all(), std::back_inserter(*choices),
                             [medium](const Asset& asset) { return asset.medium() == medium; });
        // The palette may hold a picture that the pack has yet to get.
        if (std::ranges::count(*choices, shown) == 0)
            choices->push_back(shown);
        box->clear();
        for (const Asset& asset : *choices)
            box->addItem(asset ? toQString(asset.name()) : tr("None", "no picture or music"));
        box->addItem(tr("From a file…"));
        box->setCurrentIndex(value ? static_cast<int>(std::ranges::find(*choices, shown) - choices->begin())
                                   : -1);
    };
    box->beforeEachPopup = [this, fill, id = spec.id] { fill(m_rows.at(id).shown.value_or(std::nullopt)); };
    connect(box, &QComboBox::activated, this,
            [this, box, choices, id = spec.id, medium = mediumOf(spec.type)](int index) {
                if (index + 1 < box->count())
                    return enter(id, choices->at(index));
                box->beforeEachPopup(); // It shows the old choice again, in case no file is chosen.
                if (const Asset asset = m_assets.askForFile(medium))
                    enter(id, asset);
            });
    return {box, fill};
}

PropertyForm::Row PropertyForm::paragraphRow(const Spec& spec)
{
    auto* box = new ParagraphBox;
    box->onEntered = [this, box, id = spec.id] { enter(id, box->toPlainText().toStdString()); };
    return {box, [box](const std::optional<PropertyValue>& value) {
                box->setPlainText(value ? toQString(std::get<std::string>(*value)) : QString());
            }};
}

PropertyForm::Row PropertyForm::createRow(const Spec& spec)
{
    const PropertyId id = spec.id;
    switch (spec.type) {
    case PropertyType::Number:
    case PropertyType::Integer:
        return id == PropertyId::Source || id == PropertyId::Target ? groupRow(spec) : numberRow(spec);
    case PropertyType::Choice:
        return choiceRow(spec);
    case PropertyType::Color:
        return colorRow(spec);
    case PropertyType::Flag: {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this, id](bool checked) { enter(id, checked); });
        return {box, [box](const std::optional<PropertyValue>& value) {
                    box->setCheckState(!value                   ? Qt::PartiallyChecked
                                       : std::get<bool>(*value) ? Qt::Checked
                                                                : Qt::Unchecked);
                    box->setTristate(!value);
                }};
    }
    case PropertyType::Picture:
    case PropertyType::Sound:
        return assetRow(spec);
    case PropertyType::Text: {
        if (isParagraph(id))
            return paragraphRow(spec);
        auto* line = new TextBox;
        connect(line, &QLineEdit::editingFinished, this, [this, line, id] {
            if (line->isModified())
                enter(id, line->text().toStdString());
        });
        return {line, [line](const std::optional<PropertyValue>& value) {
                    line->setText(value ? toQString(std::get<std::string>(*value)) : QString());
                    line->setCursorPosition(0);
                }};
    }
    case PropertyType::Points: {
        auto* button = new QPushButton;
        connect(button, &QPushButton::clicked, this, [this, id] { enter(id, Points()); });
        return {button, [button](const std::optional<PropertyValue>& value) {
                    const int count = value ? static_cast<int>(std::get<Points>(*value).size()) : 0;
                    button->setText(!value      ? tr("Remove the paths")
                                    : count > 0 ? tr("Remove %Ln waypoint(s)", nullptr, count)
                                                : tr("Draw a path"));
                }};
    }
    case PropertyType::Numbers: {
        auto* waits = new WaitsEditor;
        connect(waits, &WaitsEditor::entered, this,
                [this, id](const Numbers& value, bool stepped) { enter(id, value, stepped); });
        return {waits, [waits](const std::optional<PropertyValue>& value) {
                    waits->setValue(value ? std::get<Numbers>(*value) : Numbers());
                }};
    }
    case PropertyType::DropTable:
    case PropertyType::Properties:
        break;
    }
    auto* table = new TableEditor(spec.type);
    connect(table, &TableEditor::entered, this, [this, id](const PropertyValue& value) { enter(id, value); });
    return {table, [table](const std::optional<PropertyValue>& value) {
                table->setValue(value.value_or(CustomProperties()));
            }};
}

} // namespace bw
