#pragma once

#include <QTest>

#include <memory>
#include <vector>

namespace stakeout {

using TestFactory = std::unique_ptr<QObject> (*)();
std::vector<TestFactory>& testFactories();

} // namespace stakeout

/// Adds a Qt Test class to the program of its folder.
#define STAKEOUT_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        (stakeout::testFactories().push_back([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); }),  \
         true);
