#pragma once

#include "scene/error.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace CLI {
class App;
}

namespace stakeout::app {

/// Options that cannot go together, or a value that makes no sense: exit status 2.
class UsageError : public Error {
    using Error::Error;
};

/// Binds a subcommand's arguments to variables. It keeps CLI11's heavy header out of the subcommands' files.
/// A name that starts with "--" is an option; any other is a required positional argument.
class Arguments {
public:
    explicit Arguments(CLI::App& parser) : m_parser(parser) {}

    void add(const char* name, QString& value, const QString& help);
    /// A positional argument that may be left out.
    void addOptional(const char* name, QString& value, const QString& help);
    void add(const char* name, QStringList& values, const QString& help);
    void add(const char* name, bool& flag, const QString& help);
    void add(const char* name, int& value, int least, int most, const QString& help);
    void add(const char* name, std::optional<double>& value, double least, double most, const QString& help);
    void add(const char* name, QString& value, const QStringList& choices, const QString& help);

private:
    CLI::App& m_parser;
};

class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Arguments& arguments) = 0;
    /// Whether, with the arguments given, it shows the window.
    virtual bool needsDisplay() const { return false; }
    /// Returns the exit status. An Error is printed, and ends the program with status 1.
    virtual int run() = 0;
};

struct CommandEntry {
    const char* name;
    /// Marked with QT_TRANSLATE_NOOP("stakeout::Text", ...).
    const char* summary;
    std::unique_ptr<Command> (*make)();
};

std::vector<CommandEntry>& commands();

/// Each subcommand's file holds one of these, which puts it on the command line.
template <typename Subcommand>
struct Registered {
    Registered(const char* name, const char* summary) {
        commands().push_back(
            {name, summary, []() -> std::unique_ptr<Command> { return std::make_unique<Subcommand>(); }});
    }
};

} // namespace stakeout::app
