export { Button } from "./Button";
export { classes } from "./classes";
export { copyText } from "./clipboard";
export { Dialog } from "./Dialog";
export { Choice, Toggle } from "./fields";
export { Icon, type IconName } from "./Icon";
export { announce, toast } from "./messages";
export { Failure, Loading, Page, usePageHeading } from "./Page";
export { useLoad } from "./useLoad";
