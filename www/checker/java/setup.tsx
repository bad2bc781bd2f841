// Offers the Java helper, says what it does, and shows whether it is connected.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../../ui/download";
import { CopyButton } from "../../ui/fields";
import { messages } from "../../ui/language";
import { RichText } from "../../ui/rich-text";
import { type HelperState, javaHelper } from "./helper";
import "./java.css";

const FILE = "GridstepHelper.java";
/** The page looks for the helper this often, in milliseconds, while a Java program is in view. */
const LOOK_INTERVAL = 1_500;

const t = messages(
  {
    title: "Run Java with one press",
    about:
      "A browser cannot run Java. The helper is one Java file that does it for this page, with your own JDK and your rights. It runs a program only when you press a button here, only this computer can reach it, and it quits after two idle hours.",
    download: "Download the Java helper",
    copy: "Copy it instead",
    run: `Run it in your IDE, or with \`java ${FILE}\`, and leave it running.`,
    allow: "If the browser asks about your local network or the apps on this device, allow it.",
    help: "It does not connect",
    hints: [
      "If `java` or `javac` is not found, install a JDK, version 8 or later.",
      `With Java 8, run \`javac ${FILE}\` and then \`java GridstepHelper\`.`,
      "A helper works only in the browser, and on the page, that it was downloaded from.",
      "Safari does not let an https page reach it, and a phone cannot run it.",
    ],
    ifBusy: "If it says that its port is in use:",
    otherPort: "Use another port",
    states: (port?: number): Record<HelperState, string> => ({
      "not-downloaded": "The Java helper is not set up.",
      "not-running": "The Java helper is not running. Start the file that you have downloaded.",
      connected: "Java helper connected",
      "no-compiler": "The helper’s Java has no compiler. Install a JDK, and start the helper with that.",
      outdated: "The running helper is for another version of this page. Stop it, and download it again.",
      "port-busy": `Another program is using the helper’s port, ${port}.`,
      denied:
        "The browser blocks the helper. Click the icon left of the address, and allow access to the local network or to apps on this device.",
      "needs-https":
        "This browser does not let an http page reach the Java helper. Save gridstep as one file, and open that to check Java with one press.",
    }),
    singleFile: "Download gridstep.html",
  },
  {
    title: "버튼 한 번으로 Java 실행하기",
    about:
      "브라우저는 Java를 실행하지 못합니다. 도우미는 내 JDK와 내 권한으로 이 페이지 대신 코드를 실행하는 Java 파일 하나입니다. 여기서 버튼을 누를 때만 실행하고, 이 컴퓨터에서만 접속할 수 있으며, 두 시간 동안 쓰지 않으면 종료됩니다.",
    download: "Java 도우미 다운로드",
    copy: "복사하기",
    run: `IDE에서, 또는 \`java ${FILE}\` 명령으로 실행하고 그대로 켜 두세요.`,
    allow: "브라우저가 로컬 네트워크나 이 기기의 앱에 접근할지 물으면 허용하세요.",
    help: "연결되지 않을 때",
    hints: [
      "`java`나 `javac`를 찾을 수 없다고 나오면 JDK 8 이상을 설치하세요.",
      `Java 8에서는 \`javac ${FILE}\`, \`java GridstepHelper\` 순서로 실행하세요.`,
      "도우미는 다운로드한 브라우저와 페이지에서만 쓸 수 있습니다.",
      "Safari는 https 페이지에서 도우미에 접속하지 못합니다. 휴대폰에서는 실행할 수 없습니다.",
    ],
    ifBusy: "포트가 사용 중이라고 나오면:",
    otherPort: "다른 포트 쓰기",
    states: (port) => ({
      "not-downloaded": "Java 도우미를 아직 설정하지 않았습니다.",
      "not-running": "Java 도우미가 꺼져 있습니다. 다운로드한 파일을 실행하세요.",
      connected: "Java 도우미 연결됨",
      "no-compiler": "도우미를 실행한 Java에 컴파일러가 없습니다. JDK를 설치하고 그것으로 다시 실행하세요.",
      outdated: "실행 중인 도우미는 이 페이지와 버전이 다릅니다. 종료하고 다시 다운로드하세요.",
      "port-busy": `도우미의 포트 ${port}번을 다른 프로그램이 쓰고 있습니다.`,
      denied:
        "브라우저가 도우미 접속을 막고 있습니다. 주소 왼쪽의 아이콘을 눌러 로컬 네트워크나 이 기기의 앱 접근을 허용하세요.",
      "needs-https":
        "이 브라우저는 http 페이지에서 Java 도우미에 접속하지 못합니다. gridstep을 파일 하나로 저장해서 열면 버튼 한 번으로 Java를 검사할 수 있습니다.",
    }),
    singleFile: "gridstep.html 다운로드",
  },
);

const save = (needsNewPort: boolean): void => void download(FILE, javaHelper.source(needsNewPort));

/** Keeps the helper's state up to date, for as long as the component is shown and `isWanted`. */
export function useHelperSearch(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    javaHelper.look();
    const timer = setInterval(() => document.hidden || javaHelper.look(), LOOK_INTERVAL);
    return () => clearInterval(timer);
  }, [isWanted]);
}

const OtherPort = (): VNode => (
  <button type="button" class="link" onClick={() => save(true)}>
    {t.otherPort}
  </button>
);

export function HelperStatus(): VNode {
  const state = javaHelper.state.value;
  return (
    <p class="helper-status small" role="status" data-testid="helper-status" data-state={state}>
      {t.states(javaHelper.port)[state]} {state === "port-busy" && <OtherPort />}
      {state === "needs-https" && (
        <a class="link" href="gridstep.html" download="gridstep.html">
          {t.singleFile}
        </a>
      )}
    </p>
  );
}

export function HelperSetup({ hasTitle = true }: { hasTitle?: boolean }): VNode {
  const isDownloaded = javaHelper.state.value !== "not-downloaded";
  if (javaHelper.state.value === "needs-https") return <HelperStatus />;
  return (
    <div class="stack helper-setup">
      {hasTitle && <h2>{t.title}</h2>}
      <p class="muted small">{t.about}</p>
      <ol class="steps">
        <li>
          <button
            type="button"
            class={isDownloaded ? undefined : "primary"}
            data-testid="java-helper"
            onClick={() => save(false)}
          >
            {t.download}
          </button>{" "}
          <CopyButton kind="link" label={t.copy} text={() => javaHelper.source()} />
        </li>
        <li>
          <RichText text={t.run} />
        </li>
        <li>{t.allow}</li>
      </ol>
      {isDownloaded && (
        <>
          <HelperStatus />
          <details class="small">
            <summary>{t.help}</summary>
            <ul>
              {t.hints.map((hint) => (
                <li key={hint}>
                  <RichText text={hint} />
                </li>
              ))}
              <li>
                {t.ifBusy} <OtherPort />
              </li>
            </ul>
          </details>
        </>
      )}
    </div>
  );
}

/** The same, folded away, for where a result has taken its place. */
export const HelperOffer = (): VNode => (
  <details class="small">
    <summary>{t.title}</summary>
    <HelperSetup hasTitle={false} />
  </details>
);
