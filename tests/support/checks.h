#pragma once

#include "geometry/vec2.h"

#include <QTest>

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    QVERIFY2(::bw::test::apart((actual), (expected)) <= (tolerance),                                         \
             qPrintable(::bw::test::shown(actual) + " is not " + ::bw::test::shown(expected)))

namespace bw::test {

inline double apart(double a, double b)
{
    return std::abs(a - b);
}
inline double apart(Vec2 a, Vec2 b)
{
    return length(a - b);
}
inline QString shown(double value)
{
    return QString::number(value, 'g', 15);
}
inline QString shown(Vec2 point)
{
    return u'(' + shown(point.x) + ", " + shown(point.y) + u')';
}

} // namespace bw::test

namespace bw {

/// For QCOMPARE.
inline char* toString(Vec2 point)
{
    return QTest::toString(test::shown(point));
}

} // namespace bw
