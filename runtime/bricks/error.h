#pragma once

#include "level/properties.h"

#include <stdexcept>

namespace bw::bricks {

enum class ErrorCode : std::uint8_t {
    NotANumber,
    NotText,
    NotAList,
    NotAListOfNumbers,
    NotAnObject,
    NotAFlag,
    OutOfRange,
    NotWhole,
    NestedTooDeep,
    GivenTwice,
    UnknownValue,
    NotAColor,
    TooManyPoints,
    NotAPair,
    Missing,
    NotForThisObject,
    UnknownKey,
    TextAfterEnd,
    BrokenJson,
    NotUtf8,
    NewerVersion,
    NotAPack,
    NoLevels,
    TooManyLevels,
    TooManyObjects,
    TooManyGroups,
    TooManyTriggers,
    TooManyPrefabs,
    TooManyColors,
    TooManyAssets,
    NamelessAsset,
    UnknownAsset,
    AssetLacks,
    UnknownMediaType,
    AssetTooLarge,
    NotBase64,
    NotAPicture,
    NotASound,
    RepeatedPrefab,
    RepeatedGroup,
    GroupsInEachOther,
    GroupsTooDeep,
    UnknownGroup,
    NotForThisTrigger,
    Comment,
    WrongQuotes,
    TrailingComma,
    NonBreakingSpace,
    TooFewCorners,
    PolygonHasNoArea,
    PolygonCrossesItself,
    BallTooLarge,
    PaddleOutsideField,
    PaddleTooWide,
    CannotOpen,
    CannotRead,
    FileTooLarge,
    TooLargeToWrite,
};

[[nodiscard]] ErrorCode codeOf(PolygonFault fault);
[[nodiscard]] ErrorCode codeOf(SettingsFault fault);
/// Returns the English sentence for a code, with %1, %2 and so on for its arguments. It is also the key to
/// its translations.
[[nodiscard]] const char* sentenceOf(ErrorCode code);

/// Holds a number that a reader would see in their own language's way, such as 10,000.
struct Count {
    std::size_t value;
};
/// A string is shown as it is.
using Argument = std::variant<std::string, Count>;

/// Puts the user's text in quotation marks, and cuts it if it is long.
[[nodiscard]] std::string quoted(std::string_view text);

/// Says what is wrong.
struct Cause {
    ErrorCode code;
    std::vector<Argument> arguments = {};
    std::string suggestion = {}; ///< Holds the valid name that is nearest to an unknown one, or is empty.
};

[[nodiscard]] Cause causeOf(const LogicFault& fault);

/// Says where it is wrong.
struct Place {
    std::size_t line = 0;   ///< It counts from 1, and is 0 if the error has no place in the text.
    std::size_t column = 0; ///< It counts characters from 1.
    std::optional<std::size_t> level = {};  ///< This is an index into the pack's levels.
    std::optional<std::size_t> object = {}; ///< This is an index into that level's objects.
};

/// Finds the line and the column of a byte in UTF-8 text.
[[nodiscard]] Place placeIn(std::string_view text, std::size_t offset);

/// Replaces %1 or %L1, %2 and so on in one pass, so that an argument which holds such a mark stays as it is.
[[nodiscard]] std::string filledIn(std::string_view sentence, const std::vector<std::string>& arguments);

/// Says why a pack could not be read or written. what() gives the place and the cause in English.
class Error : public std::runtime_error {
public:
    explicit Error(Cause cause, const Place& place = {});

    const Cause& cause() const { return m_cause; }
    const Place& place() const { return m_place; }

private:
    Cause m_cause;
    Place m_place;
};

} // namespace bw::bricks
