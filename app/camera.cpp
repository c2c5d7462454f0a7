#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "workflows/lookup.h"

namespace stakeout::app {
namespace {

class CameraCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        const double century = Seconds(std::chrono::years(100)).count();
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("camera", m_name, Text::tr("The camera's name."));
        arguments.add("--time-zone", m_timeZone, Text::tr("The zone to show its times in, such as Europe/Paris."));
        arguments.add("--clock-offset", m_offset, -century, century, Text::tr("Seconds to add to its clock."));
    }

    int run() override {
        archive::Archive archive(m_archive);
        Camera camera = workflows::requireCamera(archive, m_name);
        if (!m_timeZone.isEmpty() || m_offset) {
            camera.timeZone = m_timeZone.isEmpty() ? camera.timeZone : m_timeZone;
            camera.clockOffset = Seconds(m_offset.value_or(camera.clockOffset.count()));
            archive.setCamera(camera);
        }
        printLine(Text::tr("%2: time zone %3, clock corrected by %L1 s.")
                      .arg(camera.clockOffset.count(), 0, 'g', 12)
                      .arg(camera.name, camera.timeZone.isEmpty() ? "UTC" : camera.timeZone));
        return 0;
    }

private:
    QString m_archive;
    QString m_name;
    QString m_timeZone;
    std::optional<double> m_offset;
};

const Registered<CameraCommand>
    cameraCommand("camera", QT_TRANSLATE_NOOP("stakeout::Text", "Set a camera's time zone, or correct its clock."));

} // namespace
} // namespace stakeout::app
