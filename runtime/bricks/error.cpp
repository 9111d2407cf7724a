#include "bricks/error.h"

#include "level/limits.h"

// lupdate collects the sentences that are marked so, although this folder does not use Qt.
#define QT_TRANSLATE_NOOP(context, sentence) sentence

namespace bw::bricks {
namespace {

bool startsCharacter(char byte)
{
    return (byte & 0xc0) != 0x80;
}

std::string inEnglish(const Cause& cause, const Place& place)
{
    std::string text;
    if (place.line > 0)
        text = "line " + std::to_string(place.line) + ", column " + std::to_string(place.column);
    if (place.level) {
        text += " (level " + std::to_string(*place.level + 1);
        text += place.object ? ", object " + std::to_string(*place.object) + ')' : ")";
    }
    std::vector<std::string> arguments;
    for (const Argument& argument : cause.arguments) {
        const Count* count = std::get_if<Count>(&argument);
        arguments.push_back(count ? std::to_string(count->value) : std::get<std::string>(argument));
    }
    text += (text.empty() ? "" : ": ") + filledIn(sentenceOf(cause.code), arguments);
    return cause.suggestion.empty() ? text : text + " Did you mean " + quoted(cause.suggestion) + '?';
}

} // namespace

ErrorCode codeOf(PolygonFault fault)
{
    switch (fault) {
    case PolygonFault::TooFewPoints:
        return ErrorCode::TooFewCorners;
    case PolygonFault::NoArea:
        return ErrorCode::PolygonHasNoArea;
    case PolygonFault::CrossesItself:
        break;
    }
    return ErrorCode::PolygonCrossesItself;
}

ErrorCode codeOf(SettingsFault fault)
{
    switch (fault) {
    case SettingsFault::BallTooLarge:
        return ErrorCode::BallTooLarge;
    case SettingsFault::PaddleOutsideField:
        return ErrorCode::PaddleOutsideField;
    case SettingsFault::PaddleTooWide:
        break;
    }
    return ErrorCode::PaddleTooWide;
}

Cause causeOf(const LogicFault& fault)
{
    const std::string group = std::to_string(static_cast<int>(fault.group));
    switch (fault.type) {
    case LogicFault::Type::RepeatedId:
        return {ErrorCode::RepeatedGroup, {group}};
    case LogicFault::Type::Cycle:
        return {ErrorCode::GroupsInEachOther, {group}};
    case LogicFault::Type::TooDeep:
        return {ErrorCode::GroupsTooDeep, {group, Count{limits::groupDepth}}};
    case LogicFault::Type::UnknownSource:
        return {ErrorCode::UnknownGroup, {quoted("source"), group}};
    case LogicFault::Type::UnknownTarget:
        break;
    }
    return {ErrorCode::UnknownGroup, {quoted("target"), group}};
}

const char* sentenceOf(ErrorCode code)
{
    switch (code) {
    case ErrorCode::NotANumber:
        return QT_TRANSLATE_NOOP("Bricks", "%1 must be a number, without quotation marks.");
    case ErrorCode::NotText:
        return QT_TRANSLATE_NOOP("Bricks", "%1 must be text in quotation marks.");
    case ErrorCode::NotAList:
        return QT_TRANSLATE_NOOP("Bricks", "%1 must be a list in [ ].");
    case ErrorCode::NotAnObject:
        return QT_TRANSLATE_NOOP("Bricks", "%1 must be an object in { }.");
    case ErrorCode::NotAFlag:
        return QT_TRANSLATE_NOOP("Bricks", "%1 must be true or false.");
    case ErrorCode::OutOfRange:
        return QT_TRANSLATE_NOOP("Bricks", "%1 is %2, past its limits of %3 to %4.");
    case ErrorCode::NotWhole:
        return QT_TRANSLATE_NOOP("Bricks", "%1 must be a whole number, not %2.");
    case ErrorCode::NestedTooDeep:
        return QT_TRANSLATE_NOOP("Bricks", "A custom property is nested deeper than the limit of %1.");
    case ErrorCode::GivenTwice:
        return QT_TRANSLATE_NOOP("Bricks", "%1 is given twice.");
    case ErrorCode::UnknownValue:
        return QT_TRANSLATE_NOOP("Bricks", "%1 is not a known value of %2.");
    case ErrorCode::NotAColor:
        return QT_TRANSLATE_NOOP("Bricks", "%1 is not an opaque colour. Write it like \"#d94040\".");
    case ErrorCode::TooManyPoints:
        return QT_TRANSLATE_NOOP("Bricks", "%1 has more than the limit of %L2 points.");
    case ErrorCode::NotAPair:
        return QT_TRANSLATE_NOOP("Bricks", "Each point of %1 must be a pair such as [10, -20].");
    case ErrorCode::Missing:
        return QT_TRANSLATE_NOOP("Bricks", "%1 is missing.");
    case ErrorCode::NotForThisObject:
        return QT_TRANSLATE_NOOP("Bricks", "An object of this kind and shape has no %1.");
    case ErrorCode::UnknownKey:
        return QT_TRANSLATE_NOOP("Bricks", "%1 is not a known key.");
    case ErrorCode::TextAfterEnd:
        return QT_TRANSLATE_NOOP("Bricks", "There is more text after the end of the pack.");
    case ErrorCode::BrokenJson:
        return QT_TRANSLATE_NOOP("Bricks", "The JSON is broken or cut short (%1).");
    case ErrorCode::NotUtf8:
        return QT_TRANSLATE_NOOP("Bricks", "The text is not UTF-8.");
    case ErrorCode::NewerVersion:
        return QT_TRANSLATE_NOOP("Bricks", "The file has version %1, and this Brickwright reads up to "
                                           "version %2. Open it with a newer one.");
    case ErrorCode::NotAPack:
        return QT_TRANSLATE_NOOP("Bricks",
                                 "This is not a Brickwright pack: \"format\" must be \"brickwright\".");
    case ErrorCode::NoLevels:
        return QT_TRANSLATE_NOOP("Bricks", "\"levels\" must hold at least one level.");
    case ErrorCode::TooManyLevels:
        return QT_TRANSLATE_NOOP("Bricks", "There are more than the limit of %L1 levels.");
    case ErrorCode::TooManyObjects:
        return QT_TRANSLATE_NOOP("Bricks", "There are more than the limit of %L1 objects in a level.");
    case ErrorCode::NotAListOfNumbers:
        return QT_TRANSLATE_NOOP("Bricks", "%1 must be a list of numbers, such as [0, 1.5].");
    case ErrorCode::TooManyGroups:
        return QT_TRANSLATE_NOOP("Bricks", "There are more than the limit of %L1 groups in a level.");
    case ErrorCode::TooManyTriggers:
        return QT_TRANSLATE_NOOP("Bricks", "There are more than the limit of %L1 triggers in a level.");
    case ErrorCode::TooManyPrefabs:
        return QT_TRANSLATE_NOOP("Bricks", "There are more than the limit of %L1 prefabs.");
    case ErrorCode::TooManyColors:
        return QT_TRANSLATE_NOOP("Bricks", "There are more than the limit of %L1 colours.");
    case ErrorCode::TooManyAssets:
        return QT_TRANSLATE_NOOP("Bricks", "There are more than the limit of %L1 assets.");
    case ErrorCode::NamelessAsset:
        return QT_TRANSLATE_NOOP("Bricks", "An asset needs a name.");
    case ErrorCode::UnknownAsset:
        return QT_TRANSLATE_NOOP("Bricks", "%1 is not in \"assets\".");
    case ErrorCode::AssetLacks:
        return QT_TRANSLATE_NOOP("Bricks", "The asset %1 has no %2.");
    case ErrorCode::UnknownMediaType:
        return QT_TRANSLATE_NOOP("Bricks",
                                 "The asset %1 has the type %2. A pack holds PNG, JPEG, Ogg, MP3 and WAV.");
    case ErrorCode::AssetTooLarge:
        return QT_TRANSLATE_NOOP("Bricks", "The asset %1 is larger than the limit of %2 MB.");
    case ErrorCode::NotBase64:
        return QT_TRANSLATE_NOOP("Bricks", "The data of the asset %1 is not base64.");
    case ErrorCode::NotAPicture:
        return QT_TRANSLATE_NOOP("Bricks", "The asset %1 is a sound, but a picture is needed here.");
    case ErrorCode::NotASound:
        return QT_TRANSLATE_NOOP("Bricks", "The asset %1 is a picture, but a sound is needed here.");
    case ErrorCode::RepeatedPrefab:
        return QT_TRANSLATE_NOOP("Bricks", "An earlier prefab has the name %1 too.");
    case ErrorCode::RepeatedGroup:
        return QT_TRANSLATE_NOOP("Bricks", "An earlier group has the id %1 too.");
    case ErrorCode::GroupsInEachOther:
        return QT_TRANSLATE_NOOP("Bricks", "Group %1 lies in itself, or in a group that lies in it.");
    case ErrorCode::GroupsTooDeep:
        return QT_TRANSLATE_NOOP("Bricks", "Group %1 is nested deeper than the limit of %L2 groups.");
    case ErrorCode::UnknownGroup:
        return QT_TRANSLATE_NOOP("Bricks", "The %1 of this trigger is %2, but the level has no such group.");
    case ErrorCode::NotForThisTrigger:
        return QT_TRANSLATE_NOOP("Bricks", "A trigger with this \"when\" and \"do\" has no %1.");
    case ErrorCode::Comment:
        return QT_TRANSLATE_NOOP("Bricks", "JSON does not allow comments. Remove this one.");
    case ErrorCode::WrongQuotes:
        return QT_TRANSLATE_NOOP(
            "Bricks", "JSON needs straight double quotation marks (\"), not curly or single ones.");
    case ErrorCode::TrailingComma:
        return QT_TRANSLATE_NOOP("Bricks",
                                 "JSON does not allow a comma after the last item. Remove this one.");
    case ErrorCode::NonBreakingSpace:
        return QT_TRANSLATE_NOOP("Bricks", "This is a non-breaking space. JSON needs an ordinary one.");
    case ErrorCode::TooFewCorners:
        return QT_TRANSLATE_NOOP("Bricks", "A polygon needs at least three different points.");
    case ErrorCode::PolygonHasNoArea:
        return QT_TRANSLATE_NOOP("Bricks", "The polygon's points all lie on one line.");
    case ErrorCode::PolygonCrossesItself:
        return QT_TRANSLATE_NOOP("Bricks", "The polygon crosses or touches itself.");
    case ErrorCode::BallTooLarge:
        return QT_TRANSLATE_NOOP("Bricks", "The ball is too large to fit in the field above the paddle.");
    case ErrorCode::PaddleOutsideField:
        return QT_TRANSLATE_NOOP("Bricks", "The paddle's y puts it outside the field.");
    case ErrorCode::PaddleTooWide:
        return QT_TRANSLATE_NOOP("Bricks", "The paddle is wider than the field.");
    case ErrorCode::CannotOpen:
        return QT_TRANSLATE_NOOP("Bricks", "Could not be opened (%1).");
    case ErrorCode::CannotRead:
        return QT_TRANSLATE_NOOP("Bricks", "Could not be read (%1).");
    case ErrorCode::FileTooLarge:
        return QT_TRANSLATE_NOOP("Bricks", "The file is larger than the limit of %1 MB.");
    case ErrorCode::TooLargeToWrite:
        return QT_TRANSLATE_NOOP(
            "Bricks", "The pack would be larger than the limit of %1 MB. Move some levels to another pack.");
    }
    return "";
}

std::string quoted(std::string_view text)
{
    constexpr std::size_t longest = 60; // Characters.
    std::size_t characters = 0;
    for (std::size_t end = 0; end < text.size(); ++end) {
        if (startsCharacter(text[end]) && ++characters > longest)
            return '"' + std::string(text.substr(0, end)) + "…\"";
    }
    return '"' + std::string(text) + '"';
}

Place placeIn(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
            static_cast<std::size_t>(std::count_if(line.begin(), line.end(), startsCharacter)) + 1};
}

std::string filledIn(std::string_view sentence, const std::vector<std::string>& arguments)
{
    std::string text;
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        const std::size_t digit = at + (sentence.substr(at).starts_with("%L") ? 2 : 1);
        const std::size_t index =
            sentence[at] == '%' && digit < sentence.size() ? sentence[digit] - '1' : arguments.size();
        if (index < arguments.size()) {
            text += arguments[index];
            at = digit;
        } else {
            text += sentence[at];
        }
    }
    return text;
}

Error::Error(Cause cause, const Place& place)
    : std::runtime_error(inEnglish(cause, place)), m_cause(std::move(cause)), m_place(place)
{
}

} // namespace bw::bricks
