#pragma once

#include "screens/preferences.h"
#include "screens/screen_page.h"
#include "screens/widgets.h"

#include <QGridLayout>

namespace bw {

/// Lets the player set the sound, the controls and the language.
class OptionsPage : public ScreenPage {
    Q_OBJECT

public:
    enum class Language { Offered, LeftToHost };

    /// The preferences must outlive it.
    OptionsPage(Preferences& preferences, Language language, QWidget* parent = nullptr);

    /// Shows the preferences as they are now, and gives the focus to the widget of this name, or to the
    /// first.
    void refresh(const QString& focus = {});

signals:
    void changed();
    void soundVolumeChanged();
    void backRequested();

protected:
    void fitToSize() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct KeyButton {
        QPushButton* button;
        PlayerAction action;
        std::size_t place;
    };

    void addRow(const QString& text, QWidget* control);
    void addSlider(const char* name, const QString& text, int Preferences::*value, int least, int most);
    void addSwitch(const char* name, const QString& text, bool Preferences::*value);
    void addLanguage();
    void addName();
    void addKeys(QGridLayout& grid);
    void showKeys();
    void takeKey(const QKeyEvent& event);
    bool moveInColumn(const QObject* from, int key);

    Preferences& m_preferences;
    QFrame* m_card;
    QGridLayout* m_rows;
    std::vector<std::function<void()>> m_refreshers;
    std::vector<KeyButton> m_keys;
    std::optional<KeyButton> m_waiting; ///< The next key that is pressed goes to this one.
};

} // namespace bw
