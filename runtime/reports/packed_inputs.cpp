#include "reports/packed_inputs.h"

namespace bw {
namespace {

/// The first change counts from this one.
constexpr InputChange startOfInputs{-1, 0, false};

std::uint64_t zigzag(std::int64_t value)
{
    return value < 0 ? 2 * static_cast<std::uint64_t>(-value) - 1 : 2 * static_cast<std::uint64_t>(value);
}

std::int64_t fromZigzag(std::uint64_t value)
{
    const auto half = static_cast<std::int64_t>((value + 1) / 2);
    return value % 2 == 1 ? -half : half;
}

void appendVarint(std::string& out, std::uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        out += static_cast<char>((value & 0x7f) | 0x80);
    out += static_cast<char>(value);
}

/// Takes a number of at most five bytes off the front.
std::optional<std::uint64_t> takeVarint(std::string_view& bytes)
{
    std::uint64_t value = 0;
    for (int shift = 0; shift < 35 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80)
            return value;
    }
    return std::nullopt;
}

} // namespace

std::string packInputs(std::span<const InputChange> changes)
{
    std::string out;
    InputChange last = startOfInputs;
    for (const InputChange& change : changes) {
        const bool isUsual = change.step == last.step + 1 && change.input.fire == last.input.fire &&
                             change.input.aim == last.input.aim;
        appendVarint(out,
                     2 * zigzag(std::int64_t{change.input.target} - last.input.target) + (isUsual ? 0 : 1));
        if (!isUsual) {
            appendVarint(out, change.step - last.step);
            appendVarint(out, 2 * zigzag(change.input.aim) + (change.input.fire ? 1 : 0));
        }
        last = change;
    }
    return out;
}

std::optional<std::vector<InputChange>> unpackInputs(std::string_view bytes, Step lastStep)
{
    constexpr std::int64_t furthestTarget = 1 << 30;
    std::vector<InputChange> changes;
    changes.reserve(std::min<std::size_t>(bytes.size(), lastStep));
    InputChange change = startOfInputs;
    while (!bytes.empty()) {
        const auto move = takeVarint(bytes);
        if (!move)
            return std::nullopt;
        std::int64_t step = change.step + 1;
        if (*move % 2 == 1) {
            const auto wait = takeVarint(bytes);
            const auto buttons = takeVarint(bytes);
            if (!wait || *wait == 0 || !buttons || *buttons / 2 > UINT16_MAX)
                return std::nullopt;
            step = change.step + static_cast<std::int64_t>(*wait);
            change.input.fire = *buttons % 2 == 1;
            change.input.aim = static_cast<std::int16_t>(fromZigzag(*buttons / 2));
        }
        const std::int64_t target = change.input.target + fromZigzag(*move / 2);
        if (step > lastStep || std::abs(target) > furthestTarget)
            return std::nullopt;
        change.step = static_cast<Step>(step);
        change.input.target = static_cast<std::int32_t>(target);
        changes.push_back(change);
    }
    return changes;
}

} // namespace bw
