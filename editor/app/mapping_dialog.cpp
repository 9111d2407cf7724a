#include "app/mapping_dialog.h"

#include "wording/labels.h"

#include <QApplication>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QWheelEvent>

namespace bw {
namespace {

struct Mapping {
    Q_DECLARE_TR_FUNCTIONS(Mapping)
};

constexpr std::size_t mostRows = 200; // This limit holds for each section. The rest keep their guesses.

/// The wheel scrolls the dialog, and does not change the choice that happens to pass under the pointer.
class Choices : public QComboBox {
public:
    Choices() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

void addHeading(QFormLayout& form, const QString& title)
{
    form.addRow(new QLabel("<b>" + title + "</b>"));
}

QComboBox* addRow(QFormLayout& form, const std::string& name, const QString& suffix)
{
    auto* caption = new QLabel(
        QFontMetrics(QApplication::font()).elidedText(toQString(name), Qt::ElideMiddle, 320) + suffix);
    caption->setTextFormat(Qt::PlainText);
    auto* box = new Choices;
    box->setAccessibleName(toQString(name).left(60));
    form.addRow(caption, box);
    return box;
}

/// Without a text for `undecided`, it offers only objects and leaving out.
void addMeanings(QFormLayout& form, const QString& title, const QString& undecided,
                 ImportMapping::Entries& entries)
{
    if (!entries.empty())
        addHeading(form, title);
    std::vector<Meaning> meanings = allMeanings();
    std::erase_if(meanings, [&](Meaning each) {
        return undecided.isEmpty() && each.role != Meaning::Role::Object &&
               each.role != Meaning::Role::LeftOut;
    });
    std::size_t rows = 0;
    for (auto& [name, entry] : entries) {
        if (++rows > mostRows)
            break;
        QComboBox* box = addRow(form, name, QStringLiteral(" (%L1 ×)").arg(entry.count));
        for (const Meaning meaning : meanings) {
            box->addItem(meaning.role == Meaning::Role::Undecided ? undecided : nameOf(meaning));
            if (meaning == entry.meaning)
                box->setCurrentIndex(box->count() - 1);
        }
        QObject::connect(box, &QComboBox::currentIndexChanged, box,
                         [chosen = &entry.meaning, meanings](int index) { *chosen = meanings[index]; });
    }
}

void addProperties(QFormLayout& form, std::map<std::string, std::optional<PropertyId>>& properties)
{
    if (!properties.empty())
        addHeading(form, Mapping::tr("Properties"));
    const std::vector<PropertyId> choices = mappableProperties();
    std::size_t rows = 0;
    for (auto& [name, property] : properties) {
        if (++rows > mostRows)
            break;
        QComboBox* box = addRow(form, name, {});
        box->addItem(Mapping::tr("Keep as a custom property"));
        for (const PropertyId id : choices) {
            box->addItem(label(id).name);
            if (property == id)
                box->setCurrentIndex(box->count() - 1);
        }
        QObject::connect(box, &QComboBox::currentIndexChanged, box, [chosen = &property, choices](int index) {
            *chosen = index == 0 ? std::nullopt : std::optional(choices[index - 1]);
        });
    }
}

} // namespace

bool editMapping(ImportMapping& mapping, QWidget* parent)
{
    auto* rows = new QWidget;
    auto* form = new QFormLayout(rows);
    addMeanings(*form, Mapping::tr("Layers"), Mapping::tr("Leave out unknown tiles"), mapping.layers);
    addMeanings(*form, Mapping::tr("Classes"), Mapping::tr("As its layer"), mapping.classes);
    addMeanings(*form, Mapping::tr("Named objects"), Mapping::tr("As its class or layer"), mapping.names);
    addMeanings(*form, Mapping::tr("Values"), {}, mapping.values);
    addProperties(*form, mapping.properties);

    QDialog dialog(parent);
    const bool isGrid = !mapping.values.empty();
    dialog.setWindowTitle(isGrid ? Mapping::tr("Import a text grid") : Mapping::tr("Import a Tiled map"));
    auto* intro = new QLabel(
        isGrid ? Mapping::tr("What does each value mean? Plain bricks get one colour for each value.")
               : Mapping::tr("What does each name mean? A layer of markers gives its power-ups to the bricks "
                             "under them."));
    intro->setWordWrap(true);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{intro, scroller, buttons})
        column->addWidget(part);
    dialog.resize(std::max(rows->sizeHint().width() + 60, 460),
                  std::min(rows->sizeHint().height() + 120, 620));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace bw
