#include "web/saved_data.h"

#include "bricks/writer.h"
#include "game/rating.h"
#include "level/limits.h"
#include "web/imports.h"

#include <charconv>
#include <map>

namespace bw::web {
namespace {

constexpr const char* optionsKey = "brickwright/options";
constexpr const char* testerKey = "brickwright/tester";

/// This is FNV-1a, which stays the same between builds as std::hash does not.
std::string digestOf(std::string_view text)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return std::to_string(hash);
}

std::string joinedFields(std::initializer_list<std::int64_t> numbers)
{
    std::string text;
    for (const std::int64_t number : numbers)
        text += std::to_string(number) + ' ';
    return text;
}

/// Takes fields that end with a space off the front of a text.
class Fields {
public:
    explicit Fields(std::string text) : m_text(std::move(text)) {}

    std::string word()
    {
        const std::size_t end = std::min(m_text.find(' ', m_start), m_text.size());
        const std::size_t start = std::exchange(m_start, std::min(end + 1, m_text.size()));
        return m_text.substr(start, end - start);
    }
    /// Gives `otherwise` for a field that is missing or out of range.
    template <class Number>
    Number number(Number otherwise, std::int64_t most)
    {
        const std::string digits = word();
        std::int64_t value = -1;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value >= 0 && value <= most ? static_cast<Number>(value) : otherwise;
    }
    std::string rest() const { return m_text.substr(m_start); }

private:
    std::string m_text;
    std::size_t m_start = 0;
};

constexpr auto lastDifficulty = static_cast<std::int64_t>(difficulties.size()) - 1;
constexpr std::int64_t highestScore = std::int64_t{1} << 52;

} // namespace

Options Options::load(bool prefersReducedMotion)
{
    Fields fields(taken(hostLoad(optionsKey)));
    Options options;
    options.difficulty = fields.number(options.difficulty, lastDifficulty);
    options.volume = fields.number(options.volume, 100);
    options.musicVolume = fields.number(options.musicVolume, 100);
    options.muted = fields.number(false, 1);
    options.reducedMotion = fields.number(prefersReducedMotion, 1);
    options.language = fields.word();
    options.name = fields.rest();
    return options;
}

void Options::save() const
{
    const std::string text =
        joinedFields({static_cast<int>(difficulty), volume, musicVolume, muted, reducedMotion}) + language +
        ' ' + name;
    hostStore(optionsKey, text.c_str());
}

/// A pack is known by its title and author, so that progress outlasts a new export. One without a title is
/// known by its first level.
SavedData::SavedData(const PackHeader& header, std::span<const std::shared_ptr<const Level>> levels)
    : m_title(header.title), m_levels(levels), m_levelKeys(levels.size())
{
    m_prefix =
        "brickwright/" + (m_title.empty() ? keyOfLevel(0) : digestOf(m_title + '\n' + header.author)) + '/';
    store("opened", "1");
}

std::string SavedData::load(const std::string& key) const
{
    return taken(hostLoad((m_prefix + key).c_str()));
}

void SavedData::store(const std::string& key, const std::string& value)
{
    if (!hostStore((m_prefix + key).c_str(), value.c_str()))
        m_isLasting = false;
}

std::vector<std::string> SavedData::keysFrom(const std::string& start) const
{
    const std::string lines = taken(hostListKeys((m_prefix + start).c_str()));
    std::vector<std::string> keys;
    for (std::size_t first = 0; first < lines.size(); first = lines.find('\n', first) + 1)
        keys.push_back(
            lines.substr(first + m_prefix.size(), lines.find('\n', first) - first - m_prefix.size()));
    return keys;
}

/// Levels that play alike are told apart by their names, and by how many namesakes come before them.
const std::string& SavedData::keyOfLevel(std::size_t level) const
{
    if (m_levelKeys[level].empty()) {
        const std::string& name = m_levels[level]->settings.name;
        const auto namesakes = std::ranges::count(m_levels.first(level), name,
                                                  [](const auto& other) { return other->settings.name; });
        m_levelKeys[level] =
            digestOf(name + '#' + std::to_string(namesakes) + bricks::write(withoutLooks(*m_levels[level])));
    }
    return m_levelKeys[level];
}

std::string SavedData::draftText(std::size_t level) const
{
    return level < m_levels.size() ? bricks::write(*draftOf(*m_levels[level], level).level) : std::string();
}

std::optional<Progress> SavedData::savedGame()
{
    Fields fields(load("progress"));
    if (fields.rest().empty())
        return std::nullopt;
    Progress saved;
    saved.level = fields.number(saved.level, limits::levels);
    saved.difficulty = fields.number(saved.difficulty, lastDifficulty);
    saved.score = fields.number(saved.score, highestScore);
    if (const int lives = fields.number(0, limits::lives); lives > 0)
        saved.lives = lives;
    saved.skipped = fields.number(saved.skipped, limits::levels);
    return saved;
}

void SavedData::setSavedGame(const std::optional<Progress>& progress)
{
    if (!progress)
        return store("progress", {});
    store("progress",
          joinedFields({static_cast<std::int64_t>(progress->level), static_cast<int>(progress->difficulty),
                        progress->score, progress->lives.value_or(0),
                        static_cast<std::int64_t>(progress->skipped)}));
}

int SavedData::starsOf(std::size_t level) const
{
    // Working a key out takes time, so it is left out until something has been cleared.
    if (load("cleared").empty())
        return 0;
    const int seconds = Fields(load("seconds/" + keyOfLevel(level))).number(-1, INT32_MAX);
    return seconds < 0 ? 0 : starsFor(seconds, parOf(*m_levels[level]));
}

void SavedData::addClear(std::size_t level, std::int64_t /*score*/, int seconds)
{
    const std::string key = "seconds/" + keyOfLevel(level);
    store(key, std::to_string(std::min(Fields(load(key)).number(seconds, INT32_MAX), seconds)));
    store("cleared", "1");
}

std::int64_t SavedData::bestScore() const
{
    return Fields(load("score")).number(std::int64_t{0}, highestScore);
}

std::optional<int> SavedData::addScore(const Progress& standing, bool /*completed*/)
{
    store("score", std::to_string(std::max(standing.score, bestScore())));
    return std::nullopt;
}

void SavedData::keep(std::size_t level, const Attempt& attempt)
{
    const std::string draft = draftText(level);
    const std::string digest = digestOf(draft);
    // The draft is needed only once a new export has changed the level. A large one would use up the storage.
    constexpr std::size_t largestKept = 60'000;
    if (draft.size() <= largestKept)
        store("draft/" + digest, draft);
    const Feedback& feedback = attempt.feedback;
    store("attempt/" + std::to_string(attempt.start.seed),
          joinedFields(
              {static_cast<std::int64_t>(level), std::ssize(feedback.notes), feedback.rating.has_value()}) +
              digest + ' ' + writeAttempt(attempt));
}

bool SavedData::hasAttempts() const
{
    return !keysFrom("attempt/").empty();
}

SavedData::Collection SavedData::collect(const std::string& tester)
{
    std::string id = taken(hostLoad(testerKey));
    if (id.empty()) {
        id = std::to_string(std::uint64_t{hostRandom()} << 32 | hostRandom());
        hostStore(testerKey, id.c_str());
    }
    Collection all{{m_title, tester, id}, {}};
    std::map<std::pair<std::size_t, std::string>, std::size_t> places;
    for (const std::string& key : keysFrom("attempt/")) {
        Fields fields(load(key));
        const auto level = fields.number(std::size_t{0}, limits::levels - 1);
        const auto notes = fields.number(std::size_t{0}, mostNotesOfAttempt);
        const bool isRated = fields.number(false, 1);
        const std::string digest = fields.word();
        auto place = places.find({level, digest});
        if (place == places.end()) {
            std::string draft = load("draft/" + digest);
            if (digestOf(draft) != digest)
                draft = draftText(level);
            if (digestOf(draft) == digest) {
                place = places.emplace(std::pair(level, digest), all.report.drafts.size()).first;
                all.report.drafts.push_back({level, draft});
            }
        }
        if (place == places.end() || !fields.rest().starts_with('{')) {
            ++all.lost;
            continue;
        }
        all.report.attempts.push_back({place->second, fields.rest()});
        all.contents.add(level, notes, isRated);
    }
    return all;
}

} // namespace bw::web
