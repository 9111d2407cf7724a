#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "screens/screen_page.h"
#include "screens/widgets.h"

namespace bw {

class PackChoices;
class TileList;

/// Shows the logo, and lets the player choose a pack.
class MenuPage : public ScreenPage {
    Q_OBJECT

public:
    explicit MenuPage(QWidget* parent = nullptr);

    /// Shows the packs with this one chosen, and takes the focus.
    void showPacks(const std::vector<PlayablePack>& packs, const Records& records, std::size_t chosen);
    void showErrorMessage(const QString& text);
    std::size_t chosenPack() const;

signals:
    void packChosen(std::size_t pack);
    void removeRequested(std::size_t pack);
    void openRequested();
    void optionsRequested();
    void guideRequested();
    void leaveRequested();

protected:
    void fitToSize() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* m_logo;
    PackChoices* m_packs;
    TileList* m_list;
    QLabel* m_errorMessage;
};

} // namespace bw
