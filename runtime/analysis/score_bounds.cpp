#include "analysis/score_bounds.h"

#include "game/scoreboard.h"

namespace bw {
namespace {

/// Knows the most points that each sort of drop can pay in a level.
class DropValues {
public:
    DropValues(const LevelSettings& settings, const Reach& reach)
        : m_hasJoker(reach.drops.contains(PowerUp::Joker))
    {
        if (reach.drops.contains(PowerUp::GoldShower) || reach.drops.contains(PowerUp::Random))
            m_bestUnplaced = of(PowerUp::Points1000);
        for (const DropWeight& row : settings.dropPercent > 0 ? settings.dropTable : DropTable())
            m_bestUnplaced = std::max(m_bestUnplaced, of(row.powerUp));
    }

    double of(PowerUp drop) const
    {
        if (drop == PowerUp::Random) // A joker does not double a surprise.
            return info(PowerUp::Points10000).points;
        return info(drop).points * (m_hasJoker ? 2 : 1);
    }

    /// Returns the most points for a drop from a brick that holds no power-up of its own.
    double bestUnplaced() const { return m_bestUnplaced; }

private:
    bool m_hasJoker;
    double m_bestUnplaced = 0;
};

/// The multiplier rises through a combo, so the best order breaks the dearest bricks last.
double bestCombo(std::vector<int> scores)
{
    std::sort(scores.begin(), scores.end());
    double total = 0;
    for (std::size_t combo = 0; combo < scores.size(); ++combo)
        total += static_cast<double>(scores[combo]) * Scoreboard::multiplierAt(static_cast<int>(combo));
    return total;
}

} // namespace

ScoreBounds findScoreBounds(const Board& board, const Reach& reach)
{
    const DropValues drops(board.settings(), reach);
    const std::vector<Object>& objects = board.level()->objects;
    std::vector<int> brickScores;
    double sure = 0;
    double besidesBricks = 0;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const Object& object = objects[i];
        if (reach.access[i] == Access::None)
            continue;
        if (object.kind == Kind::Bumper && object.score() > 0)
            return {infinity, infinity};
        if (reach.access[i] == Access::Plain)
            sure += object.score() + info(object.drop).points;
        if (object.kind != Kind::Brick) {
            besidesBricks += object.score() + drops.of(object.drop);
            continue;
        }
        brickScores.push_back(object.score());
        besidesBricks += object.drop == PowerUp::None ? drops.bestUnplaced() : drops.of(object.drop);
        const std::size_t grown = mostGrownBy(board, static_cast<BodyId>(i));
        brickScores.insert(brickScores.end(), grown, info(Kind::Brick).score);
        besidesBricks += static_cast<double>(grown) * drops.bestUnplaced();
    }
    const std::vector<Trigger>& triggers = board.level()->logic.triggers;
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        const Trigger& trigger = triggers[i];
        if (trigger.action != TriggerAction::Drop || !reach.outlook.canFire(i) || drops.of(trigger.drop) == 0)
            continue;
        if (trigger.repeats())
            return {infinity, infinity};
        sure += info(trigger.drop).points;
        besidesBricks += drops.of(trigger.drop);
    }
    return {sure,
            (bestCombo(std::move(brickScores)) + besidesBricks) * info(Difficulty::Hard).scorePercent / 100};
}

} // namespace bw
