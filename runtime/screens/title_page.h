#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "screens/screen_page.h"
#include "screens/widgets.h"

namespace bw {

class LevelChoices;
class TileList;

/// This is a pack's own screen, with its cover and texts, its levels and its high scores.
class TitlePage : public ScreenPage {
    Q_OBJECT

public:
    explicit TitlePage(const QString& backText, QWidget* parent = nullptr);

    /// Chooses this level, or for 0 the saved game's. It gives the focus to what a player most likely wants.
    void showPack(const PlayablePack& pack, const Records& records, std::size_t level, Difficulty difficulty);
    void showScores(const PackRecord& record, bool asksForName);
    void showErrorMessage(const QString& text);
    void showNotice(const QString& text);
    void offerReport(bool offered) { m_report->setVisible(offered); }

    /// Returns what a pack's screens have behind them.
    static Backdrop backdropOf(const PlayablePack& pack, unsigned shade);

signals:
    void started(const bw::Progress& progress);
    void difficultyChosen(bw::Difficulty difficulty);
    void nameEntered(const QString& name);
    void removeRequested();
    void reportRequested();
    void optionsRequested();
    void guideRequested();
    void backRequested();

protected:
    void fitToSize() override;

private:
    QWidget* createAbout();
    QWidget* createScores();
    QLayout* createButtons(const QString& backText);
    void showMessage(const QString& text, const char* look);
    void startChosen();

    QLabel* m_title;
    QLabel* m_author;
    QLabel* m_description;
    QPushButton* m_continue;
    QPushButton* m_play;
    Stepper* m_difficultyChoice;
    QWidget* m_about = nullptr;
    QWidget* m_scoresPanel = nullptr;
    QLabel* m_scores;
    QLineEdit* m_name;
    LevelChoices* m_levels;
    TileList* m_list;
    QLabel* m_errorMessage;
    QPushButton* m_remove = nullptr;
    QPushButton* m_report = nullptr;
    QString m_wholeDescription;
    std::optional<Progress> m_saved;
    Difficulty m_difficulty = Difficulty::Normal;
};

} // namespace bw
