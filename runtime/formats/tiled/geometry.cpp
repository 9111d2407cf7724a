#include "formats/tiled/geometry.h"

#include "bricks/json_writer.h"
#include "geometry/tolerances.h"
#include "level/limits.h"

#include <charconv>

namespace bw::tiled {
namespace {

template <class Visit>
void forEachNumber(const Geometry& geometry, const Visit& visit)
{
    for (const double value :
         {geometry.origin.x, geometry.origin.y, geometry.size.x, geometry.size.y, geometry.rotation})
        visit(value);
    for (const Vec2 point : geometry.points) {
        visit(point.x);
        visit(point.y);
    }
}

bool survivesSixDigits(double value)
{
    if (value == std::floor(value) && std::abs(value) < 1e6)
        return true;
    std::array<char, 32> text{};
    double back = 0;
    std::from_chars(
        text.data(),
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 6).ptr,
        back);
    return back == value;
}

} // namespace

Geometry geometryOf(const Object& object)
{
    const Shape& shape = object.shape;
    if (shape.asPolygon() || shape.type() == ShapeType::Capsule)
        return {Geometry::Form::Polygon, object.position, {}, object.rotation, shape.outline()};
    return {shape.type() == ShapeType::Box ? Geometry::Form::Rectangle : Geometry::Form::Ellipse,
            object.pose().toWorld(shape.size() * -0.5),
            shape.size(),
            object.rotation,
            {}};
}

std::optional<Object> objectOf(const Geometry& geometry)
{
    Object object;
    object.rotation =
        std::abs(geometry.rotation) <= 36'000 ? geometry.rotation : wrappedDegrees(geometry.rotation);
    object.position = geometry.origin;
    if (geometry.form == Geometry::Form::Polygon) {
        if (findFault(geometry.points))
            return std::nullopt;
        object.shape = Shape::polygon(geometry.points);
        return object;
    }
    if (std::min(geometry.size.x, geometry.size.y) < limits::smallestSize)
        return std::nullopt;
    object.position = object.pose().toWorld(geometry.size * 0.5);
    object.shape =
        geometry.form == Geometry::Form::Capsule ? Shape::capsule(geometry.size) : Shape::box(geometry.size);
    if (geometry.form == Geometry::Form::Ellipse && geometry.size.x == geometry.size.y) {
        object.shape = Shape::circle(geometry.size.x / 2);
    } else if (geometry.form == Geometry::Form::Ellipse) {
        Points points;
        for (int i = 0; i < 32; ++i)
            points.push_back(scaled(heading(i * 11.25), geometry.size * 0.5));
        object.shape = Shape::polygon(points);
    }
    return object;
}

std::optional<std::string> exactText(const Object& object, const Geometry& geometry)
{
    bool survives = object.shape.type() != ShapeType::Capsule;
    forEachNumber(geometry, [&](double value) { survives = survives && survivesSixDigits(value); });
    if (const auto back = survives ? objectOf(geometry) : std::nullopt;
        back && back->position == object.position)
        return std::nullopt;
    const Polygon* polygon = object.shape.asPolygon();
    std::string text = std::to_string(static_cast<int>(object.shape.type()));
    forEachNumber(
        {{}, object.position, object.shape.size(), object.rotation, polygon ? polygon->points() : Points{}},
        [&](double value) {
            text += ' ';
            appendNumber(text, value);
        });
    return text;
}

std::optional<Object> fromExactText(std::string_view text, const Geometry& found)
{
    const std::vector<double> numbers = numbersIn(text).value_or(std::vector<double>{});
    if (numbers.size() < 6 || numbers[0] < 0 || numbers[0] > 3 || std::abs(numbers[5]) > 36'000)
        return std::nullopt;
    Object object;
    object.position = {numbers[1], numbers[2]};
    object.rotation = numbers[5];
    if (const auto type = static_cast<ShapeType>(static_cast<int>(numbers[0])); type != ShapeType::Polygon) {
        object.shape = Shape::box({numbers[3], numbers[4]}).converted(type);
    } else {
        Points points;
        for (std::size_t i = 7; i < numbers.size(); i += 2)
            points.push_back({numbers[i - 1], numbers[i]});
        if (points.size() > limits::points || findFault(points))
            return std::nullopt;
        object.shape = Shape::polygon(points);
    }
    const Geometry written = geometryOf(object);
    if (written.form != found.form || written.points.size() != found.points.size())
        return std::nullopt;
    std::vector<double> expected;
    forEachNumber(written, [&](double value) { expected.push_back(value); });
    auto next = expected.begin();
    constexpr double savedPrecision = 1e-5; // Tiled saves six digits.
    bool unchanged = true;
    forEachNumber(found, [&](double value) {
        unchanged =
            std::abs(value - *next++) <= savedPrecision * std::abs(value) + tolerance::rounding && unchanged;
    });
    return unchanged ? std::optional(object) : std::nullopt;
}

std::optional<std::vector<double>> numbersIn(std::string_view text)
{
    std::vector<double> numbers;
    constexpr std::string_view separators = ", \t\r\n";
    for (std::size_t at = text.find_first_not_of(separators); at < text.size();
         at = text.find_first_not_of(separators, at)) {
        const auto [end, error] =
            std::from_chars(text.data() + at, text.data() + text.size(), numbers.emplace_back());
        if (error != std::errc() || !(std::abs(numbers.back()) <= 4 * limits::coordinate))
            return std::nullopt;
        at = end - text.data();
    }
    return numbers;
}

} // namespace bw::tiled
