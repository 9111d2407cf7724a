#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "screens/preferences.h"

#include <QWidget>

class QComboBox;
class QCheckBox;
class QLabel;
class QLineEdit;
class QListView;
class QListWidget;
class QPushButton;

namespace bw {

class LevelChoices;

/// Lets the player choose a pack, a level and a difficulty.
class MenuPage : public QWidget {
    Q_OBJECT

public:
    /// All three must outlive it.
    MenuPage(const std::vector<PlayablePack>& packs, const Records& records, Preferences& preferences,
             QWidget* parent = nullptr);

    /// Shows the packs, records and preferences as they are now.
    void refresh(std::size_t pack, std::size_t level);
    void setLeaveText(const QString& text);
    void showErrorMessage(const QString& text);
    /// Puts the focus on the choice that a player most likely wants.
    void takeFocus();

signals:
    void started(std::size_t pack, const bw::Progress& progress);
    void preferencesChanged();
    /// The player has finished typing the name that the preferences now hold.
    void nameEntered();
    void openRequested();
    void guideRequested();
    void leaveRequested();

private:
    QLayout* createOptions();
    QLayout* createButtons();
    void showPack();
    void showScores();
    void startChosen();

    const std::vector<PlayablePack>& m_packs;
    const Records& m_records;
    Preferences& m_preferences;
    QListWidget* m_packList;
    QListView* m_levelView;
    LevelChoices* m_levels;
    QLabel* m_scores;
    QLabel* m_errorMessage;
    QLineEdit* m_name = nullptr;
    QCheckBox* m_mute = nullptr;
    QPushButton* m_continue = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_leave = nullptr;
};

} // namespace bw
