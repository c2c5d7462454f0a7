#include "app/command.h"

#include <CLI/CLI.hpp>

namespace stakeout::app {
namespace {

template <typename Value>
CLI::Option* declareOption(CLI::App& parser, const std::string& name, const QString& help,
                           const std::function<void(const Value&)>& store) {
    return parser.add_option_function<Value>(name, store, help.toStdString())->required(!name.starts_with("--"));
}

CLI::Option* declareText(CLI::App& parser, const char* name, QString& value, const QString& help) {
    return declareOption<std::string>(parser, name, help,
                                      [&value](const std::string& text) { value = QString::fromStdString(text); });
}

} // namespace

void Arguments::add(const char* name, QString& value, const QString& help) {
    declareText(m_parser, name, value, help);
}

void Arguments::addOptional(const char* name, QString& value, const QString& help) {
    declareText(m_parser, name, value, help)->required(false);
}

void Arguments::add(const char* name, QStringList& values, const QString& help) {
    declareOption<std::vector<std::string>>(m_parser, name, help, [&values](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            values.append(QString::fromStdString(text));
        }
    })->allow_extra_args(name[0] != '-');
}

void Arguments::add(const char* name, bool& flag, const QString& help) {
    m_parser.add_flag(name, flag, help.toStdString());
}

void Arguments::add(const char* name, int& value, int least, int most, const QString& help) {
    m_parser.add_option(name, value, help.toStdString())->check(CLI::Range(least, most));
}

void Arguments::add(const char* name, std::optional<double>& value, double least, double most, const QString& help) {
    declareOption<double>(m_parser, name, help, [=, &value](const double& number) {
        if (std::isnan(number)) {
            throw CLI::ValidationError(name, Text::tr("Give a number.").toStdString());
        }
        value = number;
    })->check(CLI::Range(least, most));
}

void Arguments::add(const char* name, QString& value, const QStringList& choices, const QString& help) {
    std::vector<std::string> allowed;
    for (const QString& choice : choices) {
        allowed.push_back(choice.toStdString());
    }
    declareText(m_parser, name, value, help)->transform(CLI::IsMember(allowed, CLI::ignore_case));
}

std::vector<CommandEntry>& commands() {
    static std::vector<CommandEntry> entries;
    return entries;
}

} // namespace stakeout::app
