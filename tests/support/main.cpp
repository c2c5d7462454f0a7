#include "tests/support/test.h"

#include <QApplication>
#include <QTemporaryDir>

std::vector<stakeout::TestFactory>& stakeout::testFactories() {
    static std::vector<TestFactory> factories;
    return factories;
}

/// Usage: test_FOLDER [CLASS [Qt Test's arguments]]
int main(int argc, char** argv) {
    // Keeps settings and caches away from those of whoever runs the tests.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName(QStringLiteral("stakeout"));
    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    // Qt's handler can loop for ever on an exception that escapes a test.
    arguments.append(QStringLiteral("-nocrashhandler"));
    int run = 0;
    int failures = 0;
    for (const stakeout::TestFactory make : stakeout::testFactories()) {
        const std::unique_ptr<QObject> test = make();
        if (QString(test->metaObject()->className()).endsWith(only)) {
            ++run;
            failures += QTest::qExec(test.get(), arguments);
        }
    }
    return run > 0 && failures == 0 ? 0 : 1;
}
