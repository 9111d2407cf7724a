#include "screens/options_page.h"

#include "screens/keys.h"
#include "wording/language.h"

#include <QKeyEvent>

namespace bw {
namespace {

QString nameOfAction(PlayerAction action)
{
    switch (action) {
    case PlayerAction::Left:
        return OptionsPage::tr("Move left");
    case PlayerAction::Right:
        return OptionsPage::tr("Move right");
    case PlayerAction::Launch:
        return OptionsPage::tr("Launch and shoot");
    case PlayerAction::Aim:
        return OptionsPage::tr("Aim the serve");
    case PlayerAction::FastForward:
        return OptionsPage::tr("Fast-forward");
    case PlayerAction::Pause:
        break;
    }
    return OptionsPage::tr("Pause");
}

} // namespace

OptionsPage::OptionsPage(Preferences& preferences, Language language, QWidget* parent)
    : ScreenPage(parent), m_preferences(preferences), m_card(new QFrame), m_rows(new QGridLayout)
{
    m_card->setObjectName("card");
    (new QVBoxLayout(this))->addWidget(m_card, 0, Qt::AlignCenter);
    auto* column = new QVBoxLayout(m_card);
    column->setContentsMargins(34, 18, 34, 26);
    column->setSpacing(16);
    column->addWidget(newLabel("cardHeading", tr("Options")), 0, Qt::AlignHCenter);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(40);
    column->addLayout(halves);
    auto* keys = new QGridLayout;
    for (QGridLayout* half : {m_rows, keys}) {
        half->setSpacing(10);
        halves->addLayout(half, 1);
    }
    m_rows->setColumnStretch(1, 1);

    addSlider("soundVolume", tr("Sounds"), &Preferences::volume, 0, 100);
    addSlider("musicVolume", tr("Music"), &Preferences::musicVolume, 0, 100);
    addSwitch("mute", tr("Mute"), &Preferences::muted);
    addSlider("keySpeed", tr("Key speed"), &Preferences::keySpeed, Preferences::leastPace,
              Preferences::mostPace);
    addSlider("mouseSensitivity", tr("Mouse sensitivity"), &Preferences::mouseSensitivity,
              Preferences::leastPace, Preferences::mostPace);
    addSwitch("reducedMotion", tr("Reduced motion"), &Preferences::reducedMotion);
    if (language == Language::Offered)
        addLanguage();
    addName();
    addKeys(*keys);

    QPushButton* back = newButton("back", tr("Back"));
    setLeading(*back, true);
    connect(back, &QPushButton::clicked, this, &OptionsPage::backRequested);
    column->addWidget(back, 0, Qt::AlignHCenter);
}

void OptionsPage::addRow(const QString& text, QWidget* control)
{
    const int row = m_rows->rowCount();
    control->setAccessibleName(text);
    m_rows->addWidget(newLabel("detail", text), row, 0);
    m_rows->addWidget(control, row, 1, 1, qobject_cast<QSlider*>(control) ? 1 : 2);
}

void OptionsPage::addSlider(const char* name, const QString& text, int Preferences::*value, int least,
                            int most)
{
    auto* slider = new RowSlider;
    slider->setObjectName(name);
    slider->setRange(least, most);
    slider->setSingleStep(most > 100 ? 10 : 5);
    addRow(text, slider);
    QLabel* number = newLabel("percent");
    number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_rows->addWidget(number, m_rows->rowCount() - 1, 2);
    const auto show = [this, slider, number, value] {
        const QSignalBlocker quiet(slider);
        slider->setValue(m_preferences.*value);
        number->setText(QStringLiteral("%1%").arg(m_preferences.*value));
    };
    m_refreshers.emplace_back(show);
    connect(slider, &QSlider::valueChanged, this, [this, value, show](int chosen) {
        m_preferences.*value = chosen;
        show();
        emit changed();
        if (value == &Preferences::volume)
            emit soundVolumeChanged();
    });
}

void OptionsPage::addSwitch(const char* name, const QString& text, bool Preferences::*value)
{
    auto* stepper = new Stepper(name, {tr("Off"), tr("On")});
    addRow(text, stepper);
    m_refreshers.emplace_back([this, stepper, value] { stepper->setChoice(int{m_preferences.*value}); });
    connect(stepper, &Stepper::chosen, this, [this, value](int index) {
        m_preferences.*value = index == 1;
        emit changed();
    });
}

void OptionsPage::addLanguage()
{
    QStringList names{tr("As the system")};
    for (const QString& code : languages())
        names.append(ownNameOf(code));
    auto* stepper = new Stepper("language", names);
    addRow(tr("Language"), stepper);
    stepper->setChoice(static_cast<int>(languages().indexOf(chosenLanguage())) + 1);
    connect(stepper, &Stepper::chosen, this, [](int index) { chooseLanguage(languages().value(index - 1)); });
}

void OptionsPage::addName()
{
    QLineEdit* field = newNameField("ownName");
    field->setPlaceholderText({});
    addRow(tr("Your name"), field);
    m_refreshers.emplace_back([this, field] { field->setText(m_preferences.name); });
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_preferences.name = text.trimmed();
        emit changed();
    });
}

void OptionsPage::addKeys(QGridLayout& grid)
{
    int row = 0;
    for (const auto& [action, name] : playerActions) {
        grid.addWidget(newLabel("detail", nameOfAction(action)), ++row, 0);
        for (std::size_t place = 0; place < KeyBindings::keysOfAction; ++place) {
            const KeyButton entry{
                newButton((std::string(name) + "Key" + std::to_string(place + 1)).c_str(), {}), action,
                place};
            entry.button->setAccessibleName(nameOfAction(action));
            entry.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            entry.button->installEventFilter(this);
            connect(entry.button, &QPushButton::clicked, this, [this, entry] {
                m_waiting = entry;
                showKeys();
            });
            grid.addWidget(entry.button, row, static_cast<int>(place) + 1);
            grid.setColumnStretch(static_cast<int>(place) + 1, 1);
            m_keys.push_back(entry);
        }
    }
    QPushButton* reset = newButton("usualKeys", tr("Back to the usual keys"));
    connect(reset, &QPushButton::clicked, this, [this] {
        m_preferences.keys = {};
        showKeys();
        emit changed();
    });
    grid.addWidget(reset, ++row, 1, 1, 2);
    grid.setRowStretch(++row, 1);
}

void OptionsPage::showKeys()
{
    for (const KeyButton& entry : m_keys) {
        const int key = m_preferences.keys.key(entry.action, entry.place);
        const QString name = key == 0
                                 ? QStringLiteral("–")
                                 : QKeySequence(key).toString(QKeySequence::NativeText).replace(u'&', "&&");
        entry.button->setText(m_waiting && m_waiting->button == entry.button ? tr("Which key?") : name);
    }
}

void OptionsPage::refresh(const QString& focus)
{
    m_waiting.reset();
    for (const auto& show : m_refreshers)
        show();
    showKeys();
    findChild<QWidget*>(focus.isEmpty() ? QStringLiteral("soundVolume") : focus)->setFocus();
}

void OptionsPage::fitToSize()
{
    m_card->setFixedWidth(std::min(scaledLength(1040), width()));
    m_rows->setColumnMinimumWidth(2, scaledLength(52));
}

void OptionsPage::takeKey(const QKeyEvent& event)
{
    const int key = gameKeyOf(event);
    if (!m_waiting || event.isAutoRepeat())
        return;
    if (KeyBindings::isReserved(key) && key != Qt::Key_Escape)
        return m_waiting->button->setText(tr("In use"));
    if (key != Qt::Key_Escape)
        m_preferences.keys.bind(m_waiting->action, m_waiting->place, key == Qt::Key_Backspace ? 0 : key);
    m_waiting.reset();
    showKeys();
    emit changed();
}

/// The up and down keys stay in a column of keys. Returns whether this one did.
bool OptionsPage::moveInColumn(const QObject* from, int key)
{
    const std::ptrdiff_t step = KeyBindings::keysOfAction;
    const std::ptrdiff_t next = std::ranges::find(m_keys, from, &KeyButton::button) - m_keys.begin() +
                                (key == Qt::Key_Up ? -step : step);
    if ((key != Qt::Key_Up && key != Qt::Key_Down) || next < 0 || next >= std::ssize(m_keys))
        return false;
    m_keys[next].button->setFocus();
    return true;
}

bool OptionsPage::eventFilter(QObject* watched, QEvent* event)
{
    if (m_waiting && event->type() == QEvent::KeyPress) {
        takeKey(static_cast<const QKeyEvent&>(*event));
        return true;
    }
    if (event->type() == QEvent::KeyPress &&
        moveInColumn(watched, static_cast<const QKeyEvent&>(*event).key()))
        return true;
    if (m_waiting && event->type() == QEvent::FocusOut) {
        m_waiting.reset();
        showKeys();
    }
    return ScreenPage::eventFilter(watched, event);
}

} // namespace bw
